// Time is handed in, so that a test can play a day in a moment.

/**
 * @typedef {object} Time
 * @property {() => number} now Milliseconds since 1970.
 * @property {(milliseconds: number, run: () => void) => () => void} after Gives a way to cancel it.
 */

/** @type {Time} */
export const realTime = {
  now: () => Date.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};
