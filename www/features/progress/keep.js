// Notes each game that is played here in the player's progress.

import { levelNumber } from "../../engine/levels.js";
import { SavedProgress } from "../../storage/progress.js";

/** @param {import("../feature.js").Services} services @param {import("../../play/sitting.js").Sitting} sitting */
export function keepProgress({ storage: { store }, time }, { match, people: players, signal }) {
  const progress = new SavedProgress(store, time.now);
  const [level] = Object.values(match.bots);
  if (!players.length) return;
  const seating = { players, level: level && levelNumber(level) };
  match.subscribe((change) => {
    if (change.kind !== "moves") return;
    const { view, record, meta } = match;
    if (view.round === 2 && change.steps.some(({ kind }) => kind === "roll")) progress.begin(record, seating);
    const helped = Number(meta.hints?.[players[0]]) > 0;
    if (view.result) progress.finish(record, seating, { winner: view.result.winner, helped });
  }, signal);
}
