export default {
  "details.rounds": { one: "Gra trwała {count} rundę.", few: "Gra trwała {count} rundy.", many: "Gra trwała {count} rund.", other: "Gra trwała {count} rundy." },
  "details.sums": "Sumy",
  "details.chart": "Wynik po każdej rundzie",
  "result.replay": "Powtórka",
};
