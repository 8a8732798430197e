export default {
  "dice.slots": "The roll",
  "dice.faces": "What it shows",
  "dice.die": "the {region} die",
  "dice.tile": "the tile",
  "dice.missing": "not entered yet",
  "dice.whichFace": "What does {die} show?",
  "dice.whichTile": "Which tile did you draw?",
  "dice.check": "Is this your roll? Tap a die or the tile to change it.",
  "dice.confirm": "Confirm",
  "dice.correct": "Fix roll",
  "dice.takenBack": "The roll is corrected. The moves that it no longer allows are taken back.",
};
