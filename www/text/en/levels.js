export default {
  "rung.1.line": "Just out of the egg, and still finding its feet.",
  "rung.2.line": "Takes today's points and forgets about tomorrow.",
  "rung.3.line": "Has learnt to leave room to grow, but often slips.",
  "rung.4.line": "Steady and careful, by tried rules of thumb.",
  "rung.5.line": "Sees the whole garden at a glance, but does not stop to check.",
  "rung.6.line": "Makes you work for every region.",
  "rung.7.line": "Has a sharp eye, but decides in a hurry.",
  "rung.8.line": "Checks its best ideas twice, and seldom slips.",
  "rung.9.line": "Weighs all 63 splits, and is never careless.",
  "rung.10.line": "The strongest in the colony. A draw is an honour.",

  "ladder.rating": "Your rating: {rating} ({change})",
  "ladder.unrated": "Not rated",
  "ladder.up": "Next: {name}, level {level}",
  "ladder.down": "Try {name}, level {level}",
};
