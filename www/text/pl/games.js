export default {
  "saved.none": "Nie ma tu jeszcze zapisanych gier.",
  "saved.open": "Otwórz",
  "saved.delete": "Usuń",
  "saved.reallyDelete": "Usuń na zawsze",
  "saved.import": "Importuj plik gry",
  "saved.finished": "Zakończona",
  "saved.onTable": "na stole",
  "saved.damaged": "Zapis uszkodzony albo pochodzący z nowszej wersji.",
  "saved.advice": "Gry są przechowywane tylko w tej przeglądarce. Safari usuwa je po tygodniu bez odwiedzin, więc wyeksportuj te, które chcesz zachować.",
};
