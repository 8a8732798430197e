export default {
  "replay.place": "Round {round}, step {step} of {steps}",
  "replay.slider": "Place in the game",
  "replay.back": "Back",
  "replay.forward": "Next",
  "replay.play": "Play",
  "replay.pause": "Pause",
  "replay.playOn": "Play on from here",
  "replay.finish": "Show the result",
  "replay.leave": "Leave the replay",
  "replay.start": "“Next” goes through the game move by move.",
};
