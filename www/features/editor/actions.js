// What is done with a whole layout: opening, importing, saving, exporting, testing and playing it.

import { h } from "../../ui/dom.js";
import { readFile } from "../../ui/read-file.js";
import { control, filePicker, hint } from "./controls.js";
import { exportLayout, kindOf } from "./files.js";
import { picksOf } from "./picks.js";
import { shelf, starts } from "./shelf.js";
import { trial } from "./trial.js";

/** @import { Desk, Side, Sides } from "./editor.js" */

/**
 * @param {Desk} desk @param {Sides} sides @param {import("./dialog.js").Dialog} dialog
 * @param {{ current: () => Side, turnTo: (name: keyof Sides) => void, pointAtFault: () => void }} editor
 */
export function actions(desk, sides, dialog, editor) {
  const { t, say } = desk;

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
      dialog.close();
      pane.started?.(start);
      if (edited) say(t("editor.setAside"));
    });
    dialog.open(t(`editor.${work.kind.name}.${title}`), content);
  }

  /** @param {File} file */
  async function importFile(file) {
    dialog.close();
    try {
      const text = await readFile(file);
      const { work } = sides[kindOf(text) ?? editor.current().work.kind.name];
      const layout = work.kind.read(text);
      editor.turnTo(work.kind.name);
      const stored = work.import(layout);
      say(t(stored ? "editor.imported" : "editor.imported.notSaved", { name: file.name }), !stored);
    } catch (error) {
      const cause = h("p", { class: "editor-cause" }, desk.explain(error));
      dialog.open(
        t("editor.import.failed"),
        h("div", { class: "editor-stack" }, hint(file.name), cause, h("p", {}, t("editor.import.kept"))),
      );
      desk.announce(cause.textContent ?? "");
    }
  }

  /** Nobody should find out in mid-game that their other draft was left behind. @param {keyof Sides} name @param {() => void} play */
  function askAbout(name, play) {
    const finish = () => (dialog.close(), editor.turnTo(name), editor.pointAtFault());
    const answers = h(
      "div",
      { class: "editor-row" },
      control(play, { "data-edit": "without" }, t("editor.unfinished.without")),
      control(finish, { class: "button gold", "data-edit": "finish" }, t("editor.unfinished.finish")),
    );
    dialog.open(t(`editor.${name}.unfinished`), answers);
  }

  /** Nobody should find out after a reload that their board was never stored. @param {() => void} play */
  function warnNotSaved(play) {
    const answers = h(
      "div",
      { class: "editor-row" },
      control(() => dialog.close(), { "data-edit": "stay" }, t("editor.back")),
      control(play, { class: "button gold", "data-edit": "anyway" }, t("editor.notSaved.play")),
    );
    dialog.open(
      t("editor.notSaved.title"),
      h("div", { class: "editor-stack" }, h("p", {}, t("editor.notSaved")), answers),
    );
  }

  const picker = filePicker(".json,.txt,application/json,text/plain", importFile);
  return {
    input: picker.input,
    start: () => offer("start", (work, opened) => starts(desk, work, opened)),
    open: () => offer("open", (work, opened) => shelf(desk, work, { opened, pickFile: picker.open })),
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
      dialog.open(t("editor.trial.title"), element, cancel);
    }),
    play: whenValid((_, shown) => {
      const works = [sides.map.work, sides.sheet.work];
      const play = () => {
        const { chosen, stored } = picksOf(works, shown);
        if (stored) desk.close(chosen);
        else warnNotSaved(() => desk.close(chosen));
      };
      const unfinished = works.find((work) => work.touched && work.check().fault);
      if (unfinished) askAbout(unfinished.kind.name, play);
      else play();
    }),
  };
}
