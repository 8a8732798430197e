// Lets moves be heard, and felt.

import { wantsMotion } from "../table/motion.js";

const TICK_MS = 8;

/** @param {import("../play/stage.js").Stage} stage @param {() => boolean} wanted */
export function soundMoves(stage, wanted) {
  stage.subscribe((change) => {
    if (change.kind !== "moves" || !wanted()) return;
    const { people, you, match } = change.sitting;
    // Only some phones can tick, and a browser lets them only once the page has been touched.
    const isOwn = change.by && people.includes(change.by);
    if (isOwn && wantsMotion() && navigator.userActivation?.isActive) navigator.vibrate?.(TICK_MS);
    const winner = match.view.result?.winner;
    const outcome = !winner ? "draw" : you && you !== winner ? "loss" : "win";
    const tunes = change.steps.flatMap((step) => step.events).map(({ kind }) => (kind === "over" ? outcome : kind));
    // Sound is a comfort: if it cannot load, the game goes on in silence.
    import("../table/sound.js").then(({ sound }) => sound(tunes)).catch(() => {});
  });
}
