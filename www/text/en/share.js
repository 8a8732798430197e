export default {
  "share.about": "Whoever opens this link sees the whole game so far, but not the dice to come.",
  "share.noComments": "A link leaves out the comments. To pass them on, export the game and send the file.",
  "share.game": "Link to the game",
  "share.position": "Open at the move that is shown",
  "share.picture": "Save a picture",
};
