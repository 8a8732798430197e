// What travels in a backup beside the games and the layouts.

/** @param {import("./store.js").Store} _store @returns {import("./backup.js").Extras} */
export const extrasOf = (_store) => ({});
