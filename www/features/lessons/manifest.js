// Six lessons on strategy, each a few positions that are played on the table.

import { addLearning, isNewcomer, readLearning } from "../../storage/learning.js";
import { LENGTH, standing } from "./standing.js";

/**
 * @typedef {object} Routes
 * @property {() => unknown} lessons
 * @property {(which: { theme: import("../../../pkg/marabunta.js").Theme }) => unknown} lesson Its page, which leads to its first unsolved position.
 * @property {(place: import("./index.js").Place) => unknown} resumeLesson Puts back the position that a reload took away.
 */

/** @type {import("../feature.js").Manifest<Routes>} */
export const lessons = {
  load: () => import("./index.js"),
  routes: ["lessons", "lesson", "resumeLesson"],
  mode: "lesson",
  styles: [new URL("./lessons.css", import.meta.url)],
  upNext({ t, storage, go }) {
    const { next } = standing(storage);
    if (!next || isNewcomer(storage)) return [];
    const title = t("lessons.upNext", { theme: t(`theme.${next.theme}`) });
    const note = next.helpsMost ? t("lessons.helpsMost") : t("lessons.solved", { done: next.done, count: LENGTH });
    return [{ name: "lesson", rank: 30, title, note, icon: "rules", run: () => go.lesson(next) }];
  },
  entries: {
    // For anyone else, Learn leads here.
    title: ({ t, storage, go }) => [
      isNewcomer(storage) && { name: "lessons", label: t("lessons.title"), icon: "hint", run: () => go.lessons() },
    ],
  },
  backup: {
    key: "learning",
    read: ({ storage }) => readLearning(storage.store),
    merge: ({ storage }, learning) => ({
      stored: addLearning(storage.store, learning ?? {}),
      damaged: Number(![learning?.told, learning?.solved].every(Array.isArray)),
    }),
  },
};
