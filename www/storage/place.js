// The name under which an element remembers its game.

/** Parameters that say how a visitor came, and not which page this is. */
const TRACKING =
  /^(utm_\w+|mtm_\w+|pk_\w+|mc_[ce]id|_ga|_gl|_hs\w+|\w*cl(k)?id|[gw]braid|igsh(id)?|srsltid|mibextid|ref|ref_src|si)$/i;

/**
 * `key` is an element's name in storage. Unless the site gave that name, the rest says where the element stands.
 * @typedef {{ key: string, path?: string, id?: string, index?: number }} Place
 */
/**
 * @typedef {object} Described An element's attributes that tell it from the others on its page.
 * @property {string} id @property {string} src @property {string} mode
 */

/** A report or a puzzle is counted apart from the games, so adding one moves no game. @param {Described} element */
const kindOf = ({ src, mode }) => [mode.toLowerCase().replace(/^play$/, ""), src].filter(Boolean).join(":");

/**
 * @param {{ pathname: string, search: string }} address
 * @param {Described[]} elements All on the page, in order. @param {number} index This one's.
 * @returns {Place}
 */
export function placeOf({ pathname, search }, elements, index) {
  const path = pathname.replace(/index\.html?$/, "");
  const query = new URLSearchParams([...new URLSearchParams(search)].filter(([name]) => !TRACKING.test(name)));
  query.sort();
  const element = elements[index];
  const kind = kindOf(element);
  const number = elements.slice(0, index + 1).filter((other) => !other.id && kindOf(other) === kind).length;
  return {
    key: `${path}${String(query) && `?${query}`}#${element.id || (kind ? `${kind}:${number}` : number)}`,
    path,
    id: element.id,
    index,
  };
}
