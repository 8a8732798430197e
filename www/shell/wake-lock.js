// Keeps the screen from sleeping for a while.

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  #lock = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  // The browser drops the lock whenever the page is hidden.
  #renew = () => {
    this.#release();
    if (!document.hidden) this.#lock = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  };

  /** Replaces what was asked before. @param {number} milliseconds With none, the screen may sleep now. */
  keepFor(milliseconds) {
    clearTimeout(this.#timer);
    if (milliseconds) {
      this.#timer = setTimeout(() => this.keepFor(0), milliseconds);
      document.addEventListener("visibilitychange", this.#renew);
      if (!this.#lock) this.#renew();
    } else {
      document.removeEventListener("visibilitychange", this.#renew);
      this.#release();
    }
  }

  #release() {
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = null;
  }
}
