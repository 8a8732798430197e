// What "Save and play" saves, and which map and sheet it picks for the next game.

/** @typedef {import("./work.js").Work<any>} Work */

/** A draft's saved layout or built-in side, or nothing if it should leave the choice alone. @param {Work} work @param {boolean} shown @param {boolean} alone */
function pickOf(work, shown, alone) {
  const [{ file }, { id, edited }, side] = [work.check(), work.draft.state, work.builtInSide];
  if (!file || !(shown || work.touched)) return undefined;
  // The built-in layout that the editor opens with is nobody's choice.
  if (side && !edited) return work.touched || alone ? { id: side, stored: true } : undefined;
  const deleted = id !== null && !edited && !work.isSaved;
  return shown || !deleted ? work.save(file) : undefined;
}

/**
 * Saves the shown draft, and the other one if the player has worked on it too.
 * @param {Work[]} works @param {Work} shown
 * @returns {{ chosen: { map?: string, sheet?: string }, stored: boolean }}
 */
export function picksOf(works, shown) {
  const alone = !works.some((work) => work.touched);
  const picks = works.flatMap((work) => {
    const pick = pickOf(work, work === shown, alone);
    return pick ? [{ ...pick, kind: work.kind.name }] : [];
  });
  return {
    chosen: Object.fromEntries(picks.map(({ kind, id }) => [kind, id])),
    stored: picks.every(({ stored }) => stored),
  };
}
