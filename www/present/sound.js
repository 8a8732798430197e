// Lets moves be heard.

/** @param {import("../play/stage.js").Stage} stage @param {() => boolean} wanted */
export function soundMoves(stage, wanted) {
  stage.subscribe((change) => {
    if (change.kind !== "moves" || !wanted()) return;
    const events = change.steps.flatMap((step) => step.events);
    // Sound is a comfort: if it cannot load, the game goes on in silence.
    import("../table/sound.js").then(({ sound }) => sound(events)).catch(() => {});
  });
}
