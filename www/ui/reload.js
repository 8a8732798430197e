/** The addresses from which this page has asked for the loader, by a tag or by an import. */
export const loaderAddresses = () =>
  [
    ...[...document.scripts].map(({ src }) => src),
    ...performance.getEntriesByType("resource").map(({ name }) => name),
  ].filter((address) => /\/marabunta\.js(\?|$)/.test(address));

/** Replaces the browser's cached copy of a file. @param {string} address */
async function refresh(address) {
  await (await fetch(address, { cache: "reload", signal: AbortSignal.timeout(5000) })).text();
}

/**
 * Reloads the page with the newest release. A plain reload may keep the cached loader,
 * and that would name the release that is gone once more.
 */
export async function reloadPage() {
  await Promise.allSettled([...new Set(loaderAddresses())].map(refresh));
  location.reload();
}
