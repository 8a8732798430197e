// In a host page, a reader's first tap brings the whole table into view, or gives it a phone's screen.

import { icon } from "../table/icons.js";
import { wantsMotion } from "../table/motion.js";
import { h } from "../ui/dom.js";
import { coveredBands } from "../ui/surroundings.js";

/** A window whose shorter side is under this many pixels is a phone's. */
const PHONE = 500;
/** Cells narrower than this are worth the whole screen, if that is larger by `GAIN`. */
const SMALL_CELL = 30;
const GAIN = 40;

export class InView {
  #frame;
  #stage;
  #t;
  #label = h("span");
  #back = h(
    "button",
    { type: "button", class: "back-to-page", onclick: () => this.leave() },
    icon("back"),
    this.#label,
  );
  /** Whether the next tap is a first one. It is so again once the table has been scrolled out of sight. */
  #isFirst = true;
  /** A reader who has gone back to the page is not taken from it again. */
  #mayFill = true;
  /** @type {{ destroy(): void } | null} */
  #backGesture = null;

  /** @param {HTMLElement} frame @param {HTMLElement} stage All that the frame shows. @param {import("../text/words.js").Words} t */
  constructor(frame, stage, t) {
    this.#frame = frame;
    this.#stage = stage;
    this.#t = t;
  }

  /** @param {Window & typeof globalThis} home @param {AbortSignal} signal */
  watch(home, signal) {
    const sight = new home.IntersectionObserver((seen) => (this.#isFirst ||= !seen.at(-1)?.isIntersecting));
    sight.observe(this.#frame);
    // A script's click, like a key's, has no detail.
    this.#frame.addEventListener("click", ({ detail }) => detail && this.#tapped(home), { signal });
    signal.addEventListener("abort", () => {
      sight.disconnect();
      this.leave();
    });
  }

  /** @param {Window} home */
  #tapped(home) {
    if (!this.#isFirst || this.#stage.popover || home.document.fullscreenElement) return;
    // A league's table is part of the page, and is read by scrolling that.
    if (this.#stage.querySelector("[data-embedded]")) return;
    this.#isFirst = false;
    const { above, below, padding } = coveredBands(/** @type {ShadowRoot} */ (this.#frame.getRootNode()).host);
    if (this.#mayFill && this.#isCramped(home, above + below)) return this.#fill();
    this.#frame.style.scrollMargin = `${above - padding}px 0 ${below}px`;
    this.#frame.scrollIntoView({ block: "nearest", inline: "nearest", behavior: wantsMotion() ? "smooth" : "instant" });
  }

  /** Whether a phone's page leaves the table too little room. A frame cannot grow beyond itself. @param {Window} home @param {number} covered */
  #isCramped({ innerWidth, innerHeight, parent, self }, covered) {
    if (parent !== self || Math.min(innerWidth, innerHeight) >= PHONE) return false;
    const { offsetWidth: width, offsetHeight: height } = this.#frame;
    const cell = this.#stage.querySelector("[data-cell]")?.clientWidth ?? SMALL_CELL;
    const gains = Math.max(innerWidth - width, innerHeight - height) >= GAIN;
    return height > innerHeight - covered + 1 || (cell < SMALL_CELL && gains);
  }

  /** The frame keeps its place in the page, and the stage goes over everything. */
  #fill() {
    this.#label.textContent = this.#t("button.backToPage");
    this.#stage.prepend(this.#back);
    this.#stage.popover = "manual";
    this.#stage.showPopover();
    const { CloseWatcher } = /** @type {any} */ (globalThis);
    this.#backGesture = CloseWatcher && Object.assign(new CloseWatcher(), { onclose: () => this.leave() });
  }

  /** Gives the screen back to the page. */
  leave() {
    if (!this.#stage.popover) return;
    if (this.#back.matches(":focus")) this.#frame.focus({ preventScroll: true });
    this.#mayFill = false;
    this.#backGesture?.destroy();
    this.#back.remove();
    this.#stage.popover = null;
  }
}
