// The guided game.

import { newCourse } from "./course.js";
import { showGuide } from "./guide.js";
import { guideMode } from "./mode.js";

/** @param {import("../feature.js").Services} services */
export const create = (services) => ({
  makeMode: guideMode,
  /** @param {import("../../play/sitting.js").Sitting} sitting */
  attend: (sitting) => showGuide(services, sitting),
  learn() {
    const { match, state } = newCourse(services.engine);
    return services.open.match(match, { mode: { name: "guide", state }, keep: true });
  },
});
