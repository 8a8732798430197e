export default {
  "ending.resigned": "Wygrana przez poddanie partii.",
  "ending.time": "Wygrana na czas.",
  "event.resign": "{name} poddaje partię.",
  "event.timeout": "{name} przekracza czas.",
};
