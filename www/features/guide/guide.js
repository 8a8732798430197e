// The guide speaks in the status line: all through its own game, and in later ones until it has given every tip.

import { LEAF } from "../../art/lessons.js";
import { cupcake } from "../../art/things.js";
import { addLearning } from "../../storage/learning.js";
import { RANK } from "../../table/scene.js";
import { changed, div, h, picture } from "../../ui/dom.js";
import { nextTap, tipFor } from "./tips.js";

/** @import { View } from "../../../pkg/marabunta.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Services } from "../feature.js" */

/** @param {Services} services @param {Sitting} sitting @param {string[]} told It is added to. @param {string[]} [only] */
export function giveTips({ presenter, ui, storage: { store } }, sitting, told, only) {
  let tip = tipFor(sitting, told, only);
  // A tip counts as told once a person has moved under it, or its moment has passed.
  sitting.subscribe((change) => {
    const before = tip;
    const byPerson = change.kind === "moves" && change.by && sitting.people.includes(change.by);
    const isTold =
      before && ["moves", "turn"].includes(change.kind) && (byPerson || tipFor(sitting, told, only) !== before);
    if (isTold) told.push(before);
    tip = tipFor(sitting, told, only);
    if (isTold) addLearning(store, { told: [before] });
    // The table may have been drawn already, with the tip before.
    if (tip !== before) sitting.touch();
  });
  presenter.addLayer(sitting, {
    name: "tips",
    tier: "game",
    when: () => tip,
    // The table would also say what the die is, in place of the tip.
    tap(tap, { active, view }) {
      const movesDie = active && view.phase === "split" && tap.on === "item";
      if (!movesDie) return false;
      ui.guard.noteMove();
      sitting.turn.respond(tap);
      return true;
    },
    wants({ view, called, prompt }, t) {
      const player = view.toMove ?? "red";
      const values = {
        other: called[sitting.active === (player === "red") ? "blue" : "red"],
        colour: t(`guide.colour.${player}`),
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

/** How the learner's score adds up. Unlike the table of a real result, it leaves every leaf in view. @param {Words} t @param {View} view */
function sum(t, { sheets, score }) {
  const { points } = sheets.red;
  /** @param {string} art @param {string} label @param {number} count */
  const part = (art, label, count) => div("field grow", picture(art), label, h("b", {}, String(count)));
  const cupcakes = part(cupcake(), t("guide.cupcakes"), points);
  return [cupcakes, part(LEAF, t("guide.leaves"), score.red - points), h("b", {}, `= ${score.red}`)];
}

/** Points at each next tap of the guide's own game, and leads on from it. @param {Services} services @param {Sitting} sitting */
export function leadCourse({ presenter, storage, go }, sitting) {
  const { match } = sitting;
  const tray = div("card row");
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
    wants(_, t) {
      if (!match.view.result)
        return { actions: [{ name: "end-guide", label: t("guide.skip"), icon: "flag", rank: RANK.rare, run }] };
      if (changed(tray, t)) tray.replaceChildren(...sum(t, match.view));
      return {
        tray,
        actions: [
          { name: "end-guide", label: t("guide.play"), main: true, run },
          { name: "lessons", label: t("lessons.title"), icon: "rules", rank: RANK.high, run: () => go.lessons() },
        ],
      };
    },
  });
}
