export default {
  "level.easy": "Easy",
  "level.normal": "Normal",
  "level.hard": "Hard",
  "level.expert": "Expert",

  "bot.easy": "Easy bot",
  "bot.normal": "Normal bot",
  "bot.hard": "Hard bot",
  "bot.expert": "Expert bot",
  "bot.master": "Master bot",
  "bot.level": "Level {level} bot",
  "bot.roll": "about to roll",
  "bot.split": "thinking over the split",
  "bot.choose": "choosing a plate",
  "bot.resolve": "playing its turn",
};
