// What a layout can start from: something new, a file, a saved layout, or a draft set aside.

import { icon } from "../../table/icons.js";
import { explainFailure } from "../../text/failure.js";
import { div, fileButton, h, setText } from "../../ui/dom.js";
import { control, onEnter } from "../../widgets/controls.js";
import { listRow, listSection } from "../../widgets/list-row.js";
import { hint, iconButton } from "./controls.js";
import { exportLayout, exportText } from "./files.js";

/** @import { Content } from "../../widgets/panels.js" */
/** @import { Desk } from "./editor.js" */
/** @typedef {import("./work.js").Work<any>} Work */
/** Puts another layout in the draft's place. @typedef {(open: () => void, start?: string) => void} Replace */

/** Blank, built in or generated, each with its picture. @param {Desk} desk @param {Work} work @param {Replace} replace @returns {Content} */
export function starts({ t }, work, replace) {
  const tiles = Object.entries(work.kind.starts).map(([start, make]) => {
    const file = make();
    const art = start === "photo" ? icon("photo") : work.kind.thumbnail(file);
    const label = t(start === "basic" || start === "advanced" ? `side.${start}` : `editor.start.${start}`);
    return control(`start-${start}`, label, () => replace(() => work.start(file), start), { art, kind: "tile" });
  });
  const title = t(`editor.${work.kind.name}.start`);
  return { name: "editor-card", title, body: [div("columns editor-starts", ...tiles)] };
}

/**
 * The saved layouts and the drafts set aside.
 * @param {Desk} desk @param {Work} work @param {Replace} replace @param {(file: File) => unknown} importFile
 * @returns {Content}
 */
export function shelf(desk, work, replace, importFile) {
  const [{ t, ui }, { kind, draft }] = [desk, work];

  /** @param {string} title @param {Node[]} body @param {string} yes @param {() => void} agree */
  function ask(title, body, yes, agree) {
    const cancel = control("cancel", t("editor.cancel"), () => ui.panels.pop());
    const actions = [cancel, control("confirm", yes, agree, { kind: "gold" })];
    ui.panels.open(() => ({ name: "confirm", title, body, actions }));
  }

  /** @param {string} name @param {() => void} remove */
  function askToDelete(name, remove) {
    ask(t("editor.shelf.remove", { name }), [h("p", {}, t("editor.shelf.harmless"))], t("editor.shelf.delete"), () => {
      remove();
      draft.onChange();
      ui.panels.pop();
      desk.announce(t("editor.shelf.deleted", { name }));
    });
  }

  /** @param {string} id @param {{ name: string }} file */
  function askForName(id, file) {
    const input = h("input", { value: file.name, maxlength: 40, "aria-label": t("editor.name"), "data-focus": true });
    const fault = h("p", { class: "fault", role: "alert" });
    function rename() {
      try {
        const stored = work.rename(id, file, input.value.trim() || file.name);
        ui.panels.pop();
        if (!stored) desk.say(t("editor.notSaved"), true);
      } catch (error) {
        setText(fault, explainFailure(t, error));
      }
    }
    ask(t("editor.shelf.rename", file), [div("field", onEnter(input, rename)), fault], t("editor.save"), rename);
    input.select();
  }

  /** @param {{ name: string }} file @param {() => void} open */
  const opener = (file, open) =>
    listRow({
      name: "edit",
      title: file.name || t("new.unnamed"),
      art: kind.thumbnail(file),
      run: () => replace(open),
    });

  /** @param {string} name @param {() => void} remove @param {Node} lead @param {...Node} buttons */
  function entry(name, remove, lead, ...buttons) {
    const bin = iconButton("remove", "remove", t("editor.shelf.remove", { name }), () => askToDelete(name, remove));
    return div("row editor-entry", lead, div("row", ...buttons, bin));
  }

  const saved = work.saved().map(({ id, file }) =>
    entry(
      file.name,
      () => work.remove(id),
      opener(file, () => work.edit(id, file)),
      iconButton("rename", "pen", t("editor.shelf.rename", file), () => askForName(id, file)),
      iconButton("copy", "copy", t("editor.shelf.copy", file), () => replace(() => work.start(file, file.name))),
      iconButton("export", "export", t("editor.shelf.export", file), () => exportLayout(kind.name, file)),
    ),
  );
  const aside = draft.aside().map(({ text, state, remove, takeBack }) => {
    if (state) return entry(state.file.name, remove, opener(state.file, takeBack));
    const name = t("editor.shelf.unreadable");
    const save = () => exportText(`${kind.name}-draft.json`, text);
    const button = iconButton("export", "export", t("editor.shelf.export", { name }), save);
    return entry(name, remove, div("list-row", name), button);
  });
  return {
    name: "editor-card",
    title: t(`editor.${kind.name}.open`),
    body: [
      fileButton(t("editor.import"), ".json,.txt,application/json,text/plain", importFile),
      saved.length > 0 ? listSection("saved", t(`editor.${kind.name}.saved`), saved) : hint(t("editor.shelf.none")),
      aside.length > 0 && listSection("aside", t("editor.shelf.aside"), aside),
    ],
  };
}
