/** Replaces the browser's cached copy of a file. @param {string} address */
export async function refresh(address) {
  await (await fetch(address, { cache: "reload", signal: AbortSignal.timeout(5000) })).text();
}

/**
 * Reloads the page with the newest release. A plain reload may keep the cached loader,
 * and that would name the release that is gone once more.
 */
export async function reloadPage() {
  const loaders = [...document.scripts].map((script) => script.src).filter((src) => /\/marabunta\.js(\?|$)/.test(src));
  await Promise.allSettled(loaders.map(refresh));
  location.reload();
}
