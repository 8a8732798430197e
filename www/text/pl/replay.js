export default {
  "replay.place": "Runda {round}, krok {step} z {steps}",
  "replay.slider": "Miejsce w grze",
  "replay.back": "Wstecz",
  "replay.forward": "Dalej",
  "replay.play": "Odtwarzaj",
  "replay.pause": "Wstrzymaj",
  "replay.playOn": "Graj od tego miejsca",
  "replay.finish": "Pokaż wynik",
  "replay.leave": "Zamknij odtwarzanie",
  "replay.start": "„Dalej” pokazuje grę ruch po ruchu.",
};
