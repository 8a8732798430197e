/**
 * Those who want to hear of changes, in the order in which they subscribed.
 * @template Change
 */
export class Listeners {
  /** @type {Set<{ listener: (change: Change) => void }>} */
  #all = new Set();

  /** @param {(change: Change) => void} listener @param {AbortSignal} [signal] Ends the subscription. */
  add(listener, signal) {
    if (signal?.aborted) return;
    const entry = { listener };
    this.#all.add(entry);
    signal?.addEventListener("abort", () => this.#all.delete(entry), { once: true });
  }

  /** @param {Change} change */
  tell(change) {
    for (const entry of [...this.#all]) if (this.#all.has(entry)) entry.listener(change);
  }
}

/** A controller that also aborts when `signal` does, and leaves no listener behind. @param {AbortSignal} signal */
export function within(signal) {
  const inner = new AbortController();
  if (signal.aborted) inner.abort();
  else signal.addEventListener("abort", () => inner.abort(), { signal: inner.signal });
  return inner;
}
