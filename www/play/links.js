// Finds a link of any kind in an address or a pasted message, also after a mail program has encoded it.

/**
 * The text after the last `#g=`, `#o=` or `#l=`, or null if there is no such link.
 * @param {string} text @param {"g" | "o" | "l"} letter For a game, an online game or a league.
 */
export function linkIn(text, letter) {
  const parts = text.split(new RegExp(`(?:#|%(?:25)*23)${letter}(?:=|%(?:25)*3D)`, "i"));
  return parts.length > 1 ? parts[parts.length - 1] : null;
}
