export default {
  "rung.1.name": "Hatchling",
  "rung.2.name": "Nibbler",
  "rung.3.name": "Forager",
  "rung.4.name": "Builder",
  "rung.5.name": "Scout",
  "rung.6.name": "Guard",
  "rung.7.name": "Soldier",
  "rung.8.name": "Scholar",
  "rung.9.name": "General",
  "rung.10.name": "Queen",

  "bot.name": "{name} bot",
  "bot.roll": "about to roll",
  "bot.split": "thinking over the split",
  "bot.choose": "choosing a plate",
  "bot.resolve": "playing its turn",
};
