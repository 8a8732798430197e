// The coded errors of online play. Each has the shape of the engine's, so the page words them alike.

/** @param {string} code */
const coded =
  (code) =>
  (/** @type {string} */ reason, /** @type {string} */ message, detail = "") =>
    Object.assign(new Error(message), { code, reason, detail });

/** An option of `invite` or `join`. */
export const badSetup = coded("badSetup");
/** A link. */
export const badLink = coded("badRecord");
/** A move of this device. */
export const illegalMove = coded("illegalMove");
/** What another device has sent. */
export const badEvent = coded("badEvent");
/** Online play cannot start here. */
export const noOnline = coded("noOnline");

/** @typedef {ReturnType<typeof badEvent>} Fault */
