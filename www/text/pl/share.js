export default {
  "share.about": "Kto otworzy ten link, zobaczy całą dotychczasową grę, ale nie przyszłe rzuty.",
  "share.noComments": "Link nie zawiera komentarzy. Aby je przekazać, wyeksportuj grę i wyślij plik.",
  "share.game": "Link do gry",
  "share.position": "Otwieraj na pokazanym ruchu",
  "share.picture": "Zapisz obrazek",
};
