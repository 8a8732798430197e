export default {
  "hint.marked": "Podpowiedź: {thing}",
  "hint.write": "Podpowiedź, krok {order}: wpisz {value} na polu {thing}",
  "hint.cross": "Podpowiedź, krok {order}: skreśl pole {thing}",
};
