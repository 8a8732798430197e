// The game's typeface. It is fetched as bytes, so a strict policy needs no `font-src` for it.

/** Our own name for it, so that it does not replace a Nunito of the host page. */
const FAMILY = "Marabunta Nunito";
const FILES = [
  new URL("../../pkg/nunito-latin-ext.woff2", import.meta.url),
  new URL("../../pkg/nunito-latin.woff2", import.meta.url),
];

/** @type {WeakMap<Document, Promise<unknown>>} */
const added = new WeakMap();

/** @param {Document} home @param {URL} address */
async function addFile(home, address) {
  const response = await fetch(address);
  if (!response.ok) return;
  home.fonts.add(await new FontFace(FAMILY, await response.arrayBuffer(), { weight: "400 800" }).load());
}

/**
 * Adds the typeface to a document, since a shadow root cannot hold one. It never rejects: without the files, as after
 * a bare `wasm-pack build`, the game is set in the system's typeface.
 * @param {Document} home
 */
export function addTypeface(home) {
  const adding = added.get(home) ?? Promise.allSettled(FILES.map((address) => addFile(home, address)));
  added.set(home, adding);
  return adding;
}
