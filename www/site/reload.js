/**
 * Reloads the page with the newest release. A plain reload may keep the cached loader,
 * and that would name the release that is gone once more.
 * @param {string[]} [loaders] the loader's addresses, where no script tag gives them
 */
export async function reloadPage(loaders = []) {
  const tags = [...document.scripts].map((script) => script.src).filter((src) => /\/marabunta\.js(\?|$)/.test(src));
  const refresh = async (/** @type {string} */ address) =>
    (await fetch(address, { cache: "reload", signal: AbortSignal.timeout(5000) })).text();
  await Promise.allSettled([...new Set([...loaders, ...tags])].map(refresh));
  location.reload();
}
