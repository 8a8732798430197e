export default {
  "clock.pause": "Pause",
  "clock.paused": "Paused",
  "clock.paused.note": "The clock stands still until you resume.",
  "clock.resume": "Resume",
  "resign.title": "Resign this game?",
  "resign.one": "{name} will win, whatever the score. This cannot be undone.",
  "resign.two": "The other player will win, whatever the score. This cannot be undone.",
  "resign.as": "{name} resigns",
  "resign.no": "Play on",
};
