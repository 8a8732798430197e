// Keeps a second quick tap from landing as a move that nobody meant.

/** After the turn changes hands, the table takes no move for this long. */
const HAND_OVER_MS = 400;
/** After a tap that played a move or opened a question, another on the same spot is its echo. */
const ECHO = { ms: 300, pixels: 24 };
/** Hurry turns into Roll or End turn under an impatient finger, so that button waits this long. */
const HURRY_MS = 1000;

export class Guard {
  #frame;
  #timer = 0;
  #hurriedAt = -Infinity;
  /** The click being handled, or the last one. @type {MouseEvent | null} */
  #click = null;
  /** The last click that played a move. @type {MouseEvent | null} */
  #moved = null;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    frame.addEventListener("click", (event) => this.#clicked(event), { capture: true });
    // The editor paints as soon as a finger lands.
    frame.addEventListener("pointerdown", (event) => this.#isEcho(event) && event.stopPropagation(), { capture: true });
    frame.addEventListener("keydown", () => (this.#click = null), { capture: true });
  }

  /** Whether the last thing that the player did was with a finger or a mouse. */
  get tapping() {
    return this.#click !== null;
  }

  get handingOver() {
    return this.#frame.hasAttribute("data-handing-over");
  }

  handOver() {
    this.#frame.setAttribute("data-handing-over", "");
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.release(), HAND_OVER_MS);
  }

  release() {
    this.#frame.removeAttribute("data-handing-over");
  }

  noteHurry() {
    this.#hurriedAt = performance.now();
  }

  get justHurried() {
    return performance.now() - this.#hurriedAt < HURRY_MS;
  }

  /** The click being handled has changed what lies under the finger. */
  noteMove() {
    this.#moved = this.#click;
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    // A click with no detail comes from the keyboard.
    this.#click = event.detail ? event : null;
    if (!event.detail || !this.#isEcho(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  #isEcho({ target, timeStamp, x, y }) {
    const last = this.#moved;
    if (!last || /** @type {Element} */ (target).closest("[data-repeats]")) return false;
    return timeStamp - last.timeStamp < ECHO.ms && Math.hypot(x - last.x, y - last.y) < ECHO.pixels;
  }
}
