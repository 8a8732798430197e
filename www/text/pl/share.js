export default {
  "share.about": "Link zawiera całą grę, więc nie potrzebuje serwera. Nie zdradza przyszłych rzutów.",
  "share.noComments": "Link nie zawiera komentarzy. Aby je przekazać, wyeksportuj grę i wyślij plik.",
  "share.game": "Link do gry",
  "share.position": "Link do tej pozycji",
  "share.howPosition": "Aby wysłać link do wcześniejszej pozycji, przejdź do niej przez „Odtwórz tę grę” i udostępnij stamtąd.",
  "share.copy": "Kopiuj",
  "share.copied": "Skopiowano",
  "share.send": "Wyślij…",
  "share.picture": "Zapisz obrazek",
};
