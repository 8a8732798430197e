// Style sheets are fetched and adopted, so a strict policy needs no `style-src` for them.

/** @type {Map<string, Promise<CSSStyleSheet>>} */
const sheets = new Map();

/** @param {URL} address */
async function fetchSheet(address) {
  const response = await fetch(address);
  const text = await response.text();
  if (!response.ok || text.trimStart().startsWith("<")) throw new Error(`${address.href}: ${response.status}`);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/**
 * Adds style sheets to a shadow root. Each is fetched once for the whole page.
 * @param {ShadowRoot} root @param {...URL} addresses
 */
export async function adoptStyles(root, ...addresses) {
  const loaded = await Promise.all(
    addresses.map((address) => {
      const sheet = sheets.get(address.href) ?? fetchSheet(address);
      sheets.set(address.href, sheet);
      sheet.catch(() => sheets.delete(address.href));
      return sheet;
    }),
  );
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...loaded])];
}
