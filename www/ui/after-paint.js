/**
 * Runs some work once the next frame is painted, and whatever queued up behind that frame has had its turn.
 * @param {() => void} work @param {Window} [home]
 */
export function afterPaint(work, home = window) {
  // A hidden tab paints nothing.
  if (home.document.hidden) queueMicrotask(work);
  else home.requestAnimationFrame(() => home.setTimeout(() => home.setTimeout(work, 4)));
}
