// What a visitor is shown first, and the link or `src` that the page was opened with.

import { create } from "./arrival.js";

/**
 * @typedef {object} Arrival
 * @property {(settingsRead: Promise<unknown>, earlyRecord: () => unknown) => Promise<unknown>} openFirst
 * @property {(text: unknown) => void} showRecord A script's record, at its last move. A bad one throws and changes nothing.
 * @property {(attribute: "src" | "mode") => Promise<unknown>} follow
 * @property {() => void} forgetLink
 * @property {() => void} followLink
 */

/** @type {import("../feature.js").Manifest<{}, Arrival>} */
export const arrival = {
  create,
  start: ({ features }, signal) =>
    addEventListener("hashchange", () => features.get(arrival)?.followLink(), { signal }),
};
