export default {
  "dice.slots": "Rzut",
  "dice.faces": "Wynik",
  "dice.die": "kość (kolor {region})",
  "dice.tile": "kafelek",
  "dice.missing": "jeszcze nie wpisano",
  "dice.whichFace": "Co pokazuje {die}?",
  "dice.whichTile": "Który kafelek wylosowano?",
  "dice.check": "Zgadza się? Dotknij kości lub kafelka, aby poprawić.",
  "dice.confirm": "Zatwierdź",
  "dice.correct": "Popraw rzut",
  "dice.takenBack": "Rzut poprawiony. Cofnięto ruchy, na które już nie pozwala.",
};
