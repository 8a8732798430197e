// Puzzles: one for each day, more by kind, and a player's own mistakes.

/** @import { Puzzle, Wish } from "../../play/puzzles.js" */
/**
 * @typedef {object} Routes
 * @property {(which?: { wish?: Wish }) => unknown} puzzles
 * @property {(which?: { puzzle?: Puzzle, wish?: Wish }) => unknown} puzzle By default today's. `wish` says which come next.
 */

/** @type {import("../feature.js").Manifest<Routes>} */
export const puzzles = {
  load: () => import("./index.js"),
  routes: ["puzzles", "puzzle"],
  mode: "puzzle",
  styles: [new URL("./puzzle.css", import.meta.url), new URL("../progress/progress.css", import.meta.url)],
  entries: {
    title: ({ t, go }) => [{ name: "puzzles", label: t("menu.puzzles"), icon: "puzzle", run: () => go.puzzles() }],
  },
};
