export default {
  "share.about": "The link holds the whole game, so it needs no server. It does not give away the dice to come.",
  "share.noComments": "A link leaves out the comments. To pass them on, export the game and send the file.",
  "share.game": "Link to the game",
  "share.position": "Link to this position",
  "share.howPosition": "To link to an earlier position, step to it with “Replay this game” and share from there.",
  "share.copy": "Copy",
  "share.copied": "Copied",
  "share.send": "Send…",
  "share.picture": "Save a picture",
};
