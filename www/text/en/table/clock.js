export default {
  "clock.choose": "Clock: minutes each, and seconds added for each turn",
  "clock.none": "No clock",
  "clock.preset": "{minutes} min + {increment} s",
  "menu.resign": "Resign",
  "button.pencil": "Pencil",
  "button.whatIf": "What if…",
  "ending.resigned": "Won by resignation.",
  "ending.time": "Won on time.",
  "result.wins.resigned": "{name} wins by resignation",
  "result.wins.time": "{name} wins on time",
  "event.resign": "{name} resigns.",
  "event.timeout": "{name} has run out of time.",
};
