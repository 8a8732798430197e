export default {
  "options.done": "Gotowe",
  "options.seat": "Kolor komputera",
  "options.first": "Kto dzieli pierwszy",
  "options.first.random": "Losowo",
  "options.saved.map": "Twoje mapy",
  "options.saved.sheet": "Twoje planszetki",
  "options.strict.note": "Bez podpowiedzi i bez cofania po oddaniu tury.",
  "options.realDice.note": "Rzucaj kośćmi i losuj kafelki z pudełka, a wyniki wpisuj tutaj.",
  "options.compulsory.note": "Od rundy 8 jego posiadacz musi skreślić babeczkę. Według recenzji tak brzmi oficjalna zasada.",
};
