export default {
  "rung.1.line": "Dopiero się wykluła i stawia pierwsze kroki.",
  "rung.2.line": "Bierze punkty od razu i nie myśli o jutrze.",
  "rung.3.line": "Umie już zostawić sobie miejsce, ale często się myli.",
  "rung.4.line": "Gra równo i uważnie, według sprawdzonych zasad.",
  "rung.5.line": "Ogarnia ogród jednym spojrzeniem, ale niczego nie sprawdza.",
  "rung.6.line": "O każdy obszar trzeba z nią powalczyć.",
  "rung.7.line": "Ma bystre oko, ale decyduje w pośpiechu.",
  "rung.8.line": "Najlepsze pomysły sprawdza dwa razy i rzadko się myli.",
  "rung.9.line": "Rozważa wszystkie 63 podziały i nie bywa nieuważny.",
  "rung.10.line": "Najsilniejsza w kolonii. Remis z nią to zaszczyt.",

  "ladder.rating": "Twój ranking: {rating} ({change})",
  "ladder.unrated": "Poza rankingiem",
  "ladder.up": "Dalej: {name}, poziom {level}",
  "ladder.down": "Łatwiej: {name}, poziom {level}",
};
