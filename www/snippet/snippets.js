// The lines that a club pastes, in each of the three ways to embed the game.

/**
 * @typedef {object} Wishes
 * @property {string} folder the address of the uploaded dist/, with its last slash
 * @property {[string, string][]} attributes those that differ from the element's defaults
 * @property {[string, string][]} colours likewise, by the name after `--marabunta-`
 * @property {string} height in pixels, or empty
 * @property {string} ownTab the words of the link under an iframe
 */

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

/** @param {[string, string][]} pairs */
const written = (pairs) => pairs.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");

/** WordPress ends a shortcode at any bracket, and reads no entity in it. @param {[string, string][]} pairs */
const inShortcode = (pairs) =>
  pairs.map(([name, value]) => ` ${name}="${value.replace(/["<>[\]]/g, encodeURIComponent)}"`).join("");

/** @param {Wishes} wishes @returns {[string, string][]} */
const settings = ({ attributes, colours }) => [
  ...attributes,
  ...colours.map(([name, value]) => /** @type {[string, string]} */ ([`marabunta-${name}`, value])),
];

/** @type {Record<string, (wishes: Wishes) => string>} */
export const WAYS = {
  element({ folder, attributes, colours, height }) {
    const rules = colours.map(([name, value]) => `--marabunta-${name}: ${value}`);
    const style = (height ? [...rules, `height: ${height}px`] : rules).join("; ");
    return (
      `<script type="module" src="${escaped(folder)}marabunta.js"></script>\n` +
      `<marabunta-game${written(style ? [...attributes, ["style", style]] : attributes)}></marabunta-game>`
    );
  },
  iframe(wishes) {
    const query = String(new URLSearchParams(settings(wishes)));
    const page = escaped(`${wishes.folder}index.html${query && `?${query}`}`);
    // Plain attributes, since the editors that strip scripts often strip styles too.
    return (
      `<iframe src="${page}" title="Marabunta" width="100%" height="${wishes.height || 720}" frameborder="0" allow="fullscreen; clipboard-write; web-share; screen-wake-lock"></iframe>\n` +
      `<p><a href="${page}" target="_blank" rel="noopener">${escaped(wishes.ownTab)}</a></p>`
    );
  },
  shortcode: (wishes) =>
    `[marabunta${inShortcode(settings(wishes))}${wishes.height && inShortcode([["height", wishes.height]])}]`,
};

/**
 * The folder's address from whatever its owner typed or pasted: with or without `https://`, the last slash or a file's name.
 * @param {string} typed
 * @returns {string | null} null if it is no web address
 */
export function folderAddress(typed) {
  // A first part with no dot or port is a folder on this site, as in `marabunta/`, and not a host.
  const text = typed.trim().replace(/^(?:\.\/|(?!localhost\b)(?=[^\s./:\\]+(?:\/|$)))/, "/");
  const onThisSite = /^\/(?!\/)/.test(text);
  let url;
  try {
    url = onThisSite
      ? new URL(text, "https://any.invalid")
      : new URL(/^[a-z][a-z0-9+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`);
  } catch {
    return null;
  }
  if (!["http:", "https:"].includes(url.protocol) || /[%\s]|^\./.test(url.host)) return null;
  const path = url.pathname.replace(/\/[^/]*\.(html|js)$/i, "").replace(/\/*$/, "/");
  return onThisSite ? path : url.origin + path;
}
