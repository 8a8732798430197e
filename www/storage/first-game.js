// What an element shows when it starts.

/** How a link's fragment starts, also after a mail program has encoded it. */
export const LINK = /^#g(=|%(25)*3D)/i;

/**
 * @typedef {object} Arrival
 * @property {string} mode The element's attribute.
 * @property {string | null} src
 * @property {string | null} link The fragment of the page's address, if it is a game's link.
 * @property {boolean} isFramed A frame's address cannot be changed, so its link stays there for good.
 * @property {boolean} hasRecord A script has set a record.
 * @property {{ source: string | null, isOver: boolean } | null} last The element's last game, and the link or `src` that it replaced.
 */
/**
 * @typedef {object} FirstGame
 * @property {("record" | "original" | "last" | "puzzle" | "title")[]} order Each is tried until one opens. The original is the link, or else `src`.
 * @property {string | null} link The link that "Open the original game" leads to.
 * @property {string | null} seen The original, if the reader has seen it and gone on to another game.
 */

/** @param {Arrival} arrival @returns {FirstGame} */
export function firstGame({ mode, src, link, isFramed, hasRecord, last }) {
  const original = link ?? src;
  const source = last?.source ?? null;
  // A link leaves the address once a game is stored, so one that is still there has been opened anew.
  const wentOn = original === null ? LINK.test(source ?? "") : source === original && (link === null || isFramed);
  const seen = wentOn ? source : null;
  const isPuzzle = mode === "puzzle" && link === null && !hasRecord;
  const wanted = {
    record: hasRecord,
    original: original !== null && !wentOn && !hasRecord && !isPuzzle,
    last: last !== null && !(isPuzzle && last.isOver),
    puzzle: isPuzzle,
    title: !isPuzzle,
  };
  const order = /** @type {FirstGame["order"]} */ (Object.keys(wanted)).filter((what) => wanted[what]);
  return { order, link: original === null ? seen : link, seen };
}
