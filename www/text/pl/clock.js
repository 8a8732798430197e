export default {
  "clock.pause": "Pauza",
  "clock.paused": "Pauza",
  "clock.paused.note": "Zegar stoi, dopóki nie wznowisz gry.",
  "clock.resume": "Wznów",
  "resign.title": "Poddać tę partię?",
  "resign.one": "Bez względu na wynik wygra {name}. Tego nie można cofnąć.",
  "resign.two": "Bez względu na wynik wygra druga osoba. Tego nie można cofnąć.",
  "resign.as": "{name} poddaje się",
  "resign.no": "Graj dalej",
};
