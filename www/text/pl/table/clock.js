export default {
  "clock.choose": "Zegar: minuty na gracza i sekundy dodawane za turę",
  "clock.none": "Bez zegara",
  "clock.preset": "{minutes} min + {increment} s",
  "menu.resign": "Poddaj partię",
  "button.pencil": "Ołówek",
  "button.whatIf": "A gdyby…",
  "ending.resigned": "Wygrana przez poddanie partii.",
  "ending.time": "Wygrana na czas.",
  "result.wins.resigned": "{name} wygrywa przez poddanie",
  "result.wins.time": "{name} wygrywa na czas",
  "event.resign": "{name} poddaje partię.",
  "event.timeout": "{name} przekracza czas.",
};
