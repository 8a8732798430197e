// Puzzles: one for each day, more for each lesson, and a player's own mistakes.

import { openPuzzleKey } from "../../play/puzzles.js";
import { dayOf, dayStreak } from "../../play/rating.js";

/** @import { Wish } from "../../play/puzzles.js" */
/**
 * @typedef {object} Routes
 * @property {() => unknown} puzzles Opens the panel.
 * @property {(wish?: Wish) => unknown} puzzle Starts the next one that is wished for, or else today's.
 * @property {() => unknown} resumePuzzle Puts back the one that was on this page's table, if there was one.
 */

/** @type {import("../feature.js").Manifest<Routes>} */
export const puzzles = {
  load: () => import("./index.js"),
  routes: ["puzzles", "puzzle", "resumePuzzle"],
  mode: "puzzle",
  styles: [new URL("./puzzle.css", import.meta.url)],
  upNext({ t, time, storage, go }) {
    const { days } = storage.games.progress.read();
    const today = dayOf(time.now());
    const count = dayStreak(days, today).now;
    const note = count ? t("puzzles.days", { count }) : t("puzzles.daily");
    // One who has never solved a day's puzzle is shown the easy one beside it.
    const run = () => (days.length ? go.puzzle() : go.puzzles());
    return days.includes(today)
      ? []
      : [{ name: "todays", rank: 40, title: t("puzzle.todays"), note, icon: "puzzle", run }];
  },
  entries: {
    title: ({ t, go }) => [{ name: "puzzles", label: t("menu.puzzles"), icon: "puzzle", run: () => go.puzzles() }],
  },
  backup: {
    key: "puzzle",
    read: ({ storage }) => storage.store.readJson(openPuzzleKey(storage)) ?? undefined,
    // One that is half played on this device is the newer.
    merge({ storage }, state) {
      const [{ store }, key] = [storage, openPuzzleKey(storage)];
      if (state?.format !== 1 || !state.puzzle) return { stored: true, damaged: 1 };
      return { stored: store.read(key) !== null || store.put(key, JSON.stringify(state)) };
    },
  },
};
