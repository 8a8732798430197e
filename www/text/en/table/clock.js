export default {
  "ending.resigned": "Won by resignation.",
  "ending.time": "Won on time.",
  "event.resign": "{name} resigns.",
  "event.timeout": "{name} has run out of time.",
};
