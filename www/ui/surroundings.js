// What the host page takes away from the game: part of the window, or the right to save a file.

/** Where sites keep their headers and their bars. Asking every element for its style would be slow. */
const BARS = "body > *, body > * > *, header, nav, [role=banner], [class*=sticky], [class*=fixed]";
const MOST_BARS = 200;

/**
 * The pixels at the window's top and bottom that lie under bars which stay on the screen. `padding` is the part of
 * `above` that the page has declared itself.
 * @param {Element} game
 */
export function coveredBands(game) {
  const page = game.ownerDocument;
  const { clientWidth } = page.documentElement;
  const windowHeight = page.defaultView?.innerHeight ?? 0;
  const padding = parseInt(getComputedStyle(page.documentElement).scrollPaddingTop) || 0;
  let [above, below] = [padding, 0];
  for (const bar of [...page.querySelectorAll(BARS)].slice(0, MOST_BARS)) {
    const style = getComputedStyle(bar);
    if (!/fixed|sticky/.test(style.position) || style.visibility === "hidden" || bar.contains(game)) continue;
    const { width, height } = bar.getBoundingClientRect();
    if (width < clientWidth / 2) continue;
    const [top, bottom] = [style.top, style.bottom].map((gap) => parseFloat(gap) + height);
    // Anything that reaches further is a dialog or a menu, which will go away.
    if (top < windowHeight / 3) above = Math.max(above, top);
    else if (bottom < windowHeight / 6) below = Math.max(below, bottom);
  }
  return { above: Math.round(above), below: Math.round(below), padding };
}

/** Whether this page is in a frame whose sandbox may forbid downloads, which then fail without a sign. */
export function mayNotDownload() {
  if (window === top) return false;
  const sandbox = frameElement?.getAttribute("sandbox");
  if (frameElement) return sandbox != null && !/allow-downloads/i.test(sandbox);
  try {
    // Another site's frame cannot be looked at. This is always refused, and the refusal names a sandbox if there is one.
    document.domain = "";
  } catch (error) {
    return origin === "null" || /sandbox/i.test(String(error));
  }
  return false;
}
