export default {
  "rung.1.name": "Larwa",
  "rung.2.name": "Łasuch",
  "rung.3.name": "Zbieraczka",
  "rung.4.name": "Robotnica",
  "rung.5.name": "Zwiadowca",
  "rung.6.name": "Strażniczka",
  "rung.7.name": "Żołnierz",
  "rung.8.name": "Uczona",
  "rung.9.name": "Generał",
  "rung.10.name": "Królowa",

  "bot.name": "{name} (bot)",
  "bot.roll": "zaraz rzuci",
  "bot.split": "obmyśla podział",
  "bot.choose": "wybiera talerz",
  "bot.resolve": "rozgrywa turę",
};
