// What is done with a whole layout: opening, importing, saving, exporting, testing and playing it.

import { explainFailure } from "../../text/failure.js";
import { h } from "../../ui/dom.js";
import { readFile } from "../../ui/read-file.js";
import { control } from "../../widgets/controls.js";
import { hint } from "./controls.js";
import { exportLayout, kindOf } from "./files.js";
import { picksOf } from "./picks.js";
import { shelf, starts } from "./shelf.js";
import { trial } from "./trial.js";

/** @import { Desk, Side, Sides } from "./editor.js" */

/**
 * @param {Desk} desk @param {Sides} sides
 * @param {{ current: () => Side, turnTo: (name: keyof Sides) => void, pointAtFault: () => void, uncover: () => void }} editor
 */
export function actions(desk, sides, { current, turnTo, pointAtFault, uncover }) {
  const { t, say, storage, ui } = desk;

  /** @param {string} title @param {Node[]} body @param {Node[]} [actions] */
  const showCard = (title, body, actions) => ui.panels.open(() => ({ name: "editor-card", title, body, actions }));

  /** Acts on the shown layout if the engine accepts it, and else points at the fault. @param {(file: any, work: Side["work"]) => void} act */
  const whenValid = (act) => () => {
    const { work } = current();
    const { file } = work.check();
    if (file) act(file, work);
    else pointAtFault();
  };

  /** Puts another layout in the draft's place. @param {() => void} open @param {string} [start] */
  function replace(open, start) {
    const { work, pane } = current();
    const { edited } = work.draft.state;
    open();
    uncover();
    pane.started?.(start);
    if (edited) say(t("editor.setAside"));
  }

  /** @param {File} file */
  async function importFile(file) {
    uncover();
    try {
      const text = await readFile(file);
      const { work } = sides[kindOf(text) ?? current().work.kind.name];
      const layout = work.kind.read(text);
      turnTo(work.kind.name);
      const stored = work.import(layout);
      say(t(stored ? "editor.imported" : "editor.imported.notSaved", { name: file.name }), !stored);
    } catch (error) {
      const cause = h("p", { class: "fault" }, explainFailure(t, error));
      showCard(t("editor.import.failed"), [hint(file.name), cause, h("p", {}, t("editor.import.kept"))]);
      desk.announce(cause.textContent);
    }
  }

  /** Nobody should find out in mid-game that their other draft was left behind. */
  function checkAndPlay() {
    const { work, pane } = current() === sides.map ? sides.sheet : sides.map;
    const { fault } = work.check();
    if (!fault || !work.touched) return saveAndPlay();
    const finish = () => {
      uncover();
      turnTo(work.kind.name);
      pointAtFault();
    };
    const answers = [
      control("without", t("editor.unfinished.without"), saveAndPlay),
      control("finish", t("editor.unfinished.finish"), finish, { kind: "gold" }),
    ];
    const cause = h("p", {}, pane.word(fault) ?? explainFailure(t, fault));
    showCard(t(`editor.${work.kind.name}.unfinished`), [cause], answers);
  }

  /** Nor should they find out after a reload that their board was never stored. */
  function saveAndPlay() {
    const { chosen, stored } = picksOf([sides.map.work, sides.sheet.work], current().work);
    function play() {
      Object.assign(storage.choices.form, chosen);
      storage.choices.remember();
      uncover();
      ui.panels.pop();
      void desk.go.newGame();
    }
    if (stored) return play();
    const answers = [
      control("stay", t("button.back"), uncover),
      control("anyway", t("editor.notSaved.play"), play, { kind: "gold" }),
    ];
    showCard(t("editor.notSaved.title"), [h("p", {}, t("editor.notSaved"))], answers);
  }

  return {
    start: () => ui.panels.open(() => starts(desk, current().work, replace)),
    open: () => ui.panels.open(() => shelf(desk, current().work, replace, importFile)),
    save: whenValid((file, work) => {
      const { stored, original } = work.save(file);
      if (!stored) say(t("editor.notSaved"), true);
      else say(original === undefined ? t("editor.saved") : t("editor.savedAnew", { original }));
    }),
    export: whenValid((file, work) => say(t("editor.exported", { name: exportLayout(work.kind.name, file) }))),
    trial: whenValid(() => {
      // An unfinished draft on the other side must not stand in the way.
      const [map, sheet] = [sides.map, sides.sheet].map(
        ({ work }) => work.check().file ?? { ...work.kind.starts.basic(), name: t("side.basic") },
      );
      ui.panels.open(trial(desk, map, sheet));
    }),
    play: whenValid(checkAndPlay),
  };
}
