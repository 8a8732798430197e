// Six lessons on strategy, each a few positions that are played on the table.

/**
 * @typedef {object} Routes
 * @property {() => unknown} lessons
 * @property {(which: { theme: import("../../../pkg/marabunta.js").Theme }) => unknown} lesson At its first unsolved position.
 */

/** @type {import("../feature.js").Manifest<Routes>} */
export const lessons = {
  load: () => import("./index.js"),
  routes: ["lessons", "lesson"],
  mode: "lesson",
  styles: [new URL("./lessons.css", import.meta.url)],
};
