// Style sheets are fetched and adopted, so a strict policy needs no `style-src` for them.

import { addTypeface } from "./typeface.js";

/** By address. @type {Map<string, Promise<string>>} */
const fetched = new Map();
/** A sheet can be used only in the document that made it. @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const sheets = new WeakMap();
/** The texts that each root has been given, in order. @type {WeakMap<ShadowRoot, Set<string>>} */
const given = new WeakMap();

/** @param {URL} address */
async function fetchText(address) {
  const response = await fetch(address);
  const text = await response.text();
  if (!response.ok || text.trimStart().startsWith("<")) throw new Error(`${address.href}: ${response.status}`);
  return text;
}

/**
 * Adds style sheets to a shadow root, once the typeface has come too. Each is fetched once for the whole page.
 * @param {ShadowRoot} root @param {...URL} addresses
 */
export async function adoptStyles(root, ...addresses) {
  const typeface = addTypeface(root.ownerDocument);
  const texts = await Promise.all(
    addresses.map((address) => {
      const text = fetched.get(address.href) ?? fetchText(address);
      fetched.set(address.href, text);
      text.catch(() => fetched.delete(address.href));
      return text;
    }),
  );
  await typeface;
  given.set(root, new Set([...(given.get(root) ?? []), ...texts]));
  applyStyles(root);
}

/** Gives a root its sheets in the document that it is in now. A move to another one drops them. @param {ShadowRoot} root */
export function applyStyles(root) {
  const home = root.ownerDocument;
  if (!home.defaultView) return;
  void addTypeface(home);
  const made = sheets.get(home) ?? new Map();
  sheets.set(home, made);
  const texts = [...(given.get(root) ?? [])];
  for (const text of texts.filter((each) => !made.has(each))) {
    const sheet = new home.defaultView.CSSStyleSheet();
    sheet.replaceSync(text);
    made.set(text, sheet);
  }
  // A host may have adopted sheets of its own into the open root.
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...texts.map((text) => made.get(text))])];
}
