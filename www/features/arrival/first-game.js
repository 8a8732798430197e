// What an element shows when it starts.

/** After so long away, a player is first shown all that waits for them. */
const AWAY_MS = 3_600_000;

/**
 * @typedef {object} Arrival
 * @property {string} mode The element's attribute.
 * @property {string | null} src
 * @property {string | null} link The fragment of the page's address, if it is a game's link.
 * @property {boolean} isFramed A frame's address cannot be changed, so its link stays there for good.
 * @property {boolean} hasRecord A script has set a record.
 * @property {boolean} hasPuzzle A puzzle was left half played.
 * @property {boolean} isReload
 * @property {{ source: string | null, isOver: boolean, age: number } | null} last
 *   The element's last game: the link or `src` that it replaced, and the milliseconds since it was played.
 */
/**
 * @typedef {object} FirstGame
 * @property {("original" | "last" | "openPuzzle" | "puzzle" | "league" | "title")[]} order After a script's record, each is tried until one opens. The original is the link, or else `src`.
 * @property {"openPuzzle" | "title" | null} over What is shown over the last game.
 * @property {string | null} link The link that "Open the original game" leads to.
 * @property {string | null} seen The original, if the reader has seen it and gone on to another game.
 */

/** @param {Arrival} arrival @returns {FirstGame} */
export function firstGame({ mode, src, link, isFramed, hasRecord, hasPuzzle, isReload, last }) {
  // There `src` names the league, and no game.
  if (mode === "league" && link === null && !hasRecord) return { order: ["league"], over: null, link, seen: null };
  const original = link ?? src;
  const source = last?.source ?? null;
  // A link leaves the address once a game is stored, so one that is still there has been opened anew.
  const wentOn =
    original === null ? Boolean(source?.startsWith("#")) : source === original && (link === null || isFramed);
  const seen = wentOn ? source : null;
  const isPuzzle = mode === "puzzle" && link === null && !hasRecord;
  const wanted = {
    original: original !== null && !wentOn && !hasRecord && !isPuzzle,
    last: last !== null && !(isPuzzle && last.isOver),
    openPuzzle: hasPuzzle,
    puzzle: isPuzzle,
    title: !isPuzzle,
  };
  const order = /** @type {(keyof typeof wanted)[]} */ (Object.keys(wanted)).filter((what) => wanted[what]);
  const isBack = mode === "play" && original === null && !isReload && last !== null && last.age > AWAY_MS;
  const over = isBack ? "title" : hasPuzzle ? "openPuzzle" : null;
  return { order, over, link: original === null ? seen : link, seen };
}
