// A key that the game uses goes no further, so that it does not also drive the host page. Any other key does.

const MOVING = /^(Arrow|Page|Home$|End$)/;

/** Whether the browser itself acts on this key, in the control that has the focus. @param {KeyboardEvent} event */
function worksControl({ target, key = "", ctrlKey, metaKey, altKey }) {
  const is = (/** @type {string} */ selector) => /** @type {Element} */ (target).matches(selector);
  // AltGr, which types Polish letters, reports Ctrl and Alt together.
  const isShortcut = (ctrlKey && !altKey) || metaKey;
  if (is("[type=radio], [type=range]")) return MOVING.test(key) || key === " ";
  if (is("button, summary, a, [type=checkbox]")) return key === "Enter" || key === " ";
  if (!is("input, textarea, select") || /^(Escape|Tab|F\d+)$/.test(key)) return false;
  return !isShortcut || /^([acvxyz]|..+)$/i.test(key);
}

/** @param {ShadowRoot} root It hears of a key after everything in the game has. */
export function keepKeys(root) {
  /** The keys whose last press was the game's. */
  const used = new Set();
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (heard) => {
      const event = /** @type {KeyboardEvent} */ (heard);
      if (type === "keydown") used[event.defaultPrevented || worksControl(event) ? "add" : "delete"](event.code);
      if (used.has(event.code)) event.stopPropagation();
    });
  }
}
