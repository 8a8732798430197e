export default {
  "details.rounds": { one: "The game took {count} round.", other: "The game took {count} rounds." },
  "details.sums": "Sums",
  "details.chart": "Score by round",
  "result.replay": "Replay",
};
