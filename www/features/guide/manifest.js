// The guided first game, and the tips that follow it into real games.

import { isNewcomer, readLearning } from "../../storage/learning.js";
import { guideMode, newCourse } from "./course.js";
import { giveTips, leadCourse } from "./guide.js";
import { UNASKED } from "./tips.js";

/**
 * @typedef {object} Routes
 * @property {() => unknown} learn The guide for a newcomer, and the lessons for anyone else.
 * @property {() => unknown} guide
 */

/** @type {import("../feature.js").Manifest<Routes>} */
export const guide = {
  routes: ["learn", "guide"],
  mode: "guide",
  attends: ({ mode }) => mode.isGame,
  create(services) {
    const { engine, storage, open, go } = services;
    const told = () => readLearning(storage.store).told;
    return {
      makeMode: guideMode,
      attend(sitting) {
        const { name, state } = sitting.mode;
        if (name === "guide") {
          giveTips(services, sitting, /** @type {{ read: string[] }} */ (state).read);
          leadCourse(services, sitting);
        } else if (told().some((tip) => !UNASKED.includes(tip))) {
          giveTips(services, sitting, told());
        } else if (Object.keys(sitting.match.meta.bots).length > 0 && isNewcomer(storage)) {
          giveTips(services, sitting, told(), UNASKED);
        }
      },
      learn: () => (isNewcomer(storage) ? go.guide() : go.lessons()),
      guide: () => open.match(newCourse(engine), { mode: { name: "guide", state: { read: [] } }, keep: true }),
    };
  },
  upNext({ t, storage, go }) {
    const row = {
      name: "learn",
      rank: 15,
      title: t("title.learn"),
      note: t("title.learn.note"),
      run: () => go.guide(),
    };
    return isNewcomer(storage) ? [{ ...row, icon: "rules" }] : [];
  },
};
