// The guide on the real table: one sentence at a time, in the status line. It never takes a tap away.

import { shortNames } from "../../present/names.js";
import { RANK } from "../../table/scene.js";
import { lessonOf } from "./lessons.js";

/** @param {import("../feature.js").Services} services @param {import("../../play/sitting.js").Sitting} sitting */
export function showGuide({ presenter, open, storage: { choices }, ui }, sitting) {
  const course = /** @type {{ read: string[] } | undefined} */ (sitting.mode.state);
  function leave() {
    if (!course) return open.changeMode({ name: "local" });
    Object.assign(choices.form, { against: "computer", level: "1", seat: "blue", hasPlayed: true });
    choices.remember();
    return open.start({}, { bots: { blue: 1 } });
  }
  /** @param {string} name */
  function read(name) {
    ui.guard.noteMove();
    course?.read.push(name);
    sitting.touch();
    presenter.lead();
  }
  presenter.addLayer(sitting, {
    name: "guide",
    tier: "game",
    scene(scene) {
      const { kind, subject } = lessonOf(sitting);
      return kind === "do" && subject.length === 1 ? { ...scene, next: subject[0] } : scene;
    },
    wants({ names, view }, t) {
      const { name, kind } = lessonOf(sitting);
      const other = shortNames(names)[view.toMove === "blue" && !course ? "red" : "blue"];
      return {
        status: { icon: "ask", line: t(`guide.${name}`, { other }) },
        actions: [
          kind === "read" && { name: "next", label: t("guide.next"), main: true, run: () => read(name) },
          kind === "last" && { name: "next", label: t(course ? "guide.play" : "guide.finish"), main: true, run: leave },
          kind !== "last" && { name: "end-guide", label: t("guide.skip"), icon: "skip", rank: RANK.low, run: leave },
        ],
      };
    },
  });
}
