// What travels in a backup beside the games and the layouts.

import { SavedProgress } from "./progress.js";

/** @param {import("./store.js").Store} store @returns {import("./backup.js").Extras} */
export function extrasOf(store) {
  const progress = new SavedProgress(store);
  return { progress: { read: () => progress.read(), merge: (value) => progress.merge(value) } };
}
