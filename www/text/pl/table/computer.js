export default {
  "level.easy": "Łatwy",
  "level.normal": "Średni",
  "level.hard": "Trudny",
  "level.expert": "Ekspert",

  "bot.easy": "Bot (łatwy)",
  "bot.normal": "Bot (średni)",
  "bot.hard": "Bot (trudny)",
  "bot.expert": "Bot (ekspert)",
  "bot.master": "Bot (mistrz)",
  "bot.level": "Bot (poziom {level})",
  "bot.roll": "zaraz rzuci",
  "bot.split": "obmyśla podział",
  "bot.choose": "wybiera talerz",
  "bot.resolve": "rozgrywa turę",
};
