// The guide speaks in the status line: all through its own game, and in later ones until it has given every tip.

import { addLearning } from "../../storage/learning.js";
import { RANK } from "../../table/scene.js";
import { nextTap, tipFor } from "./tips.js";

/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Services } from "../feature.js" */

/** @param {Services} services @param {Sitting} sitting @param {string[]} told It is added to. */
export function giveTips({ presenter, storage: { store } }, sitting, told) {
  let tip = tipFor(sitting, told);
  // A tip counts as told once a person has moved under it, or its moment has passed.
  sitting.subscribe((change) => {
    const before = tip;
    const byPerson = change.kind === "moves" && change.by && sitting.people.includes(change.by);
    const isTold = before && ["moves", "turn"].includes(change.kind) && (byPerson || tipFor(sitting, told) !== before);
    if (isTold) told.push(before);
    tip = tipFor(sitting, told);
    if (!isTold) return;
    addLearning(store, { told: [before] });
    sitting.touch();
  });
  presenter.addLayer(sitting, {
    name: "tips",
    tier: "game",
    when: () => tip,
    wants({ view, called, prompt }, t) {
      const player = view.toMove ?? "red";
      const values = {
        other: called[sitting.active === (player === "red") ? "blue" : "red"],
        count: view.sheets[player].anthills,
      };
      const borrowed = { tile: `explain.${view.items.at(-1)?.effect}`, lastRound: `ending.${view.endings[0]}` };
      const note = t(tip === "tile" || tip === "lastRound" ? borrowed[tip] : `guide.${tip}.note`, values);
      // With two people at the table, the line must still say whose move it is.
      const speaksTo = sitting.people.length > 1 ? prompt.player : undefined;
      return { status: { icon: "rules", tone: "advice", player: speaksTo, line: t(`guide.${tip}`, values), note } };
    },
  });
}

/** Points at each next tap of the guide's own game, and leads on from it. @param {Services} services @param {Sitting} sitting */
export function leadCourse({ presenter, storage, ui, go }, sitting) {
  const { match } = sitting;
  const finish = () => addLearning(storage.store, { told: ["done"] });
  function run() {
    finish();
    return go.playLevel(1);
  }
  sitting.subscribe(() => match.view.result && finish());
  presenter.addLayer(sitting, {
    name: "course",
    scene: (scene, t) =>
      match.view.result
        ? { ...scene, prompt: { ...scene.prompt, note: t("guide.score") } }
        : { ...scene, next: scene.active ? nextTap(sitting) : null },
    // The table would also say what the die is, in place of the tip.
    tap(tap, { active, view }) {
      const movesDie = active && view.phase === "split" && tap.on === "item";
      if (!movesDie) return false;
      ui.guard.noteMove();
      sitting.turn.respond(tap);
      return true;
    },
    wants(_, t) {
      if (!match.view.result)
        return { actions: [{ name: "end-guide", label: t("guide.skip"), icon: "flag", rank: RANK.rare, run }] };
      return {
        actions: [
          { name: "end-guide", label: t("guide.play"), main: true, run },
          { name: "lessons", label: t("lessons.title"), icon: "rules", rank: RANK.high, run: () => go.lessons() },
        ],
      };
    },
  });
}
