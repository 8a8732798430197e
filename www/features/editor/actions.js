// What is done with a whole layout: opening, importing, saving, exporting, testing and playing it.

import { h } from "../../ui/dom.js";
import { readFile } from "../../ui/read-file.js";
import { control, hint } from "./controls.js";
import { exportLayout, kindOf } from "./files.js";
import { picksOf } from "./picks.js";
import { shelf, starts } from "./shelf.js";
import { trial } from "./trial.js";

/** @import { Desk, Side, Sides } from "./editor.js" */

/**
 * @param {Desk} desk @param {Sides} sides
 * @param {{ current: () => Side, turnTo: (name: keyof Sides) => void, pointAtFault: () => void }} editor
 */
export function actions(desk, sides, editor) {
  const { t, say, panels } = desk;

  /** @param {string} title @param {import("../../widgets/panels.js").Content["body"]} body @param {Partial<import("../../widgets/panels.js").Content>} [more] */
  const showCard = (title, body, more) => panels.open(() => ({ name: "editor-card", title, body, ...more }));
  const closeCard = () => panels.shown === "editor-card" && panels.pop();

  /** Leaves the editor for a new game on the saved layouts of these ids. @param {{ map?: string, sheet?: string }} chosen */
  function startOn(chosen) {
    Object.assign(desk.choices.form, chosen);
    desk.choices.remember();
    closeCard();
    panels.pop();
    void desk.go.newGame();
  }

  /** Acts on the shown layout if the engine accepts it, and else points at the fault. @param {(file: any, work: Side["work"]) => void} act */
  const whenValid = (act) => () => {
    const { work } = editor.current();
    const { file } = work.check();
    if (file) act(file, work);
    else editor.pointAtFault();
  };

  /** @param {"start" | "open"} title @param {(work: Side["work"], opened: (start?: string) => void) => HTMLElement} choices */
  function offer(title, choices) {
    const { work, pane } = editor.current();
    const { edited } = work.draft.state;
    const content = choices(work, (start) => {
      closeCard();
      pane.started?.(start);
      if (edited) say(t("editor.setAside"));
    });
    showCard(t(`editor.${work.kind.name}.${title}`), [content]);
  }

  /** @param {File} file */
  async function importFile(file) {
    closeCard();
    try {
      const text = await readFile(file);
      const { work } = sides[kindOf(text) ?? editor.current().work.kind.name];
      const layout = work.kind.read(text);
      editor.turnTo(work.kind.name);
      const stored = work.import(layout);
      say(t(stored ? "editor.imported" : "editor.imported.notSaved", { name: file.name }), !stored);
    } catch (error) {
      const cause = h("p", { class: "editor-cause" }, desk.explain(error));
      showCard(t("editor.import.failed"), [hint(file.name), cause, h("p", {}, t("editor.import.kept"))]);
      desk.announce(cause.textContent ?? "");
    }
  }

  /** Nobody should find out in mid-game that their other draft was left behind. @param {keyof Sides} name @param {() => void} play */
  function askAbout(name, play) {
    function finish() {
      closeCard();
      editor.turnTo(name);
      editor.pointAtFault();
    }
    const actions = [
      control(play, { "data-edit": "without" }, t("editor.unfinished.without")),
      control(finish, { class: "button gold", "data-edit": "finish" }, t("editor.unfinished.finish")),
    ];
    showCard(t(`editor.${name}.unfinished`), [], { actions });
  }

  /** Nobody should find out after a reload that their board was never stored. @param {() => void} play */
  function warnNotSaved(play) {
    const actions = [
      control(closeCard, { "data-edit": "stay" }, t("editor.back")),
      control(play, { class: "button gold", "data-edit": "anyway" }, t("editor.notSaved.play")),
    ];
    showCard(t("editor.notSaved.title"), [h("p", {}, t("editor.notSaved"))], { actions });
  }

  return {
    start: () => offer("start", (work, opened) => starts(desk, work, opened)),
    open: () => offer("open", (work, opened) => shelf(desk, work, { opened, importFile })),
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
      const { element, cancel } = trial(desk, map, sheet);
      showCard(t("editor.trial.title"), [element], { onRemove: cancel });
    }),
    play: whenValid((_, shown) => {
      const works = [sides.map.work, sides.sheet.work];
      const play = () => {
        const { chosen, stored } = picksOf(works, shown);
        if (stored) startOn(chosen);
        else warnNotSaved(() => startOn(chosen));
      };
      const unfinished = works.find((work) => work.touched && work.check().fault);
      if (unfinished) askAbout(unfinished.kind.name, play);
      else play();
    }),
  };
}
