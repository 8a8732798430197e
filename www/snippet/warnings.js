// What can be foreseen to go wrong with a club's choices, as keys of the words that say so.

/** Addresses that people copy from a file's page at a storage service. They answer with that page, not with the file. */
const SHARING_PAGE = /^((drive|docs)\.google\.com|(www\.)?dropbox\.com|1drv\.ms|onedrive\.live\.com|github\.com)$/;

/** @param {string} address */
export const isLocal = (address) => /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(address);

/**
 * What is wrong with the address of a saved game, a map or a sheet. With `fatal`, no line is written.
 * @param {string} typed @param {URL} folder where the game's files are
 * @returns {{ key: string, fatal?: boolean } | null}
 */
export function fileWarning(typed, folder) {
  const text = typed.trim();
  if (!text) return { key: "file.missing", fatal: true };
  if (/^([a-z]:[\\/]|file:|\\\\)/i.test(text)) return { key: "file.disk", fatal: true };
  // Any other address would be read from wherever the page is, and so differently by a frame and on each post.
  if (!/^(https?:\/\/|\/)/i.test(text)) return { key: "file.partial", fatal: true };
  let url;
  try {
    url = new URL(text, folder);
  } catch {
    return { key: "file.partial", fatal: true };
  }
  if (SHARING_PAGE.test(url.hostname)) return { key: "file.sharingPage" };
  if (url.protocol === "http:" && folder.protocol === "https:") return { key: "file.insecure" };
  return url.origin === folder.origin ? null : { key: "file.foreign" };
}

/**
 * A league's `src`, from its link for a website or the address of its file. Of a link, only the end is needed.
 * @param {string} typed @param {URL} folder @returns {{ src: string, warning: ReturnType<typeof fileWarning> }}
 */
export function leagueSource(typed, folder) {
  const [src, kind] = /#l=\d(\w)\w*/.exec(typed.replace(/\s/g, "").toLowerCase()) ?? [];
  if (!typed) return { src: "", warning: { key: "league.missing", fatal: true } };
  if (!src) return { src: typed, warning: fileWarning(typed, folder) };
  return { src, warning: kind === "v" ? null : { key: "fault.notWatchersLink", fatal: true } };
}

/**
 * What one way of embedding cannot do with these choices.
 * @param {string} way @param {import("./snippets.js").Wishes} wishes @param {URL} folder
 */
export function wayWarnings(way, { attributes }, folder) {
  const chosen = Object.fromEntries(attributes);
  const files = [chosen.src, chosen.map, chosen.sheet].filter((value) => value?.includes("/"));
  const found = {
    "warn.insecure": way !== "shortcode" && folder.protocol === "http:" && !isLocal(folder.href),
    "warn.frameLanguage": way === "iframe" && !chosen.lang,
    "warn.frameFile": way === "iframe" && files.some((file) => new URL(file, folder).origin !== folder.origin),
  };
  return Object.entries(found).flatMap(([key, holds]) => (holds ? [key] : []));
}
