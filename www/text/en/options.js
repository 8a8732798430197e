export default {
  "options.done": "Done",
  "options.seat": "The computer plays",
  "options.first": "Who splits first",
  "options.first.random": "Toss a coin",
  "options.saved.map": "Your maps",
  "options.saved.sheet": "Your sheets",
  "options.strict.note": "No hints, and no undo once a turn is handed over.",
  "options.realDice.note": "Roll the dice and draw the tile from your box, and enter them here.",
  "options.compulsory.note": "From round 8, its holder must cross out a cupcake. Reviews give this as the published rule.",
};
