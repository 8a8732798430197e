// What a layout can start from: something new, a file, a saved layout, or a draft set aside.

import { button, fileButton, h } from "../../ui/dom.js";
import { control, glyph, hint, iconButton } from "./controls.js";
import { exportLayout, exportText } from "./files.js";

/** @import { Desk } from "./editor.js" */

/**
 * Blank, built in or generated, each with its picture.
 * @template {{ name: string }} File
 * @param {Desk} desk @param {import("./work.js").Work<File>} work @param {(start: string) => void} opened
 */
export function starts({ t }, work, opened) {
  const tiles = Object.entries(work.kind.starts).map(([start, make]) => {
    const file = make();
    const art = start === "photo" ? glyph("photo") : work.kind.thumbnail(file);
    const label = t(start === "basic" || start === "advanced" ? `side.${start}` : `editor.start.${start}`);
    return control(
      () => (work.start(file), opened(start)),
      { class: "button editor-tile", "data-start": start },
      art,
      label,
    );
  });
  return h("div", { class: "editor-tiles" }, ...tiles);
}

/**
 * The saved layouts and the drafts set aside.
 * @template {{ name: string }} File
 * @param {Desk} desk @param {import("./work.js").Work<File>} work
 * @param {{ opened: () => void, importFile: (file: globalThis.File) => unknown }} on
 */
export function shelf(desk, work, on) {
  const [{ t }, { kind, draft }] = [desk, work];
  const lists = h("div", { class: "editor-stack", tabindex: -1 });

  /** Draws the lists again after a change, which took the focus with it. @param {string} [news] */
  function refresh(news) {
    fill();
    lists.focus({ preventScroll: true });
    if (news) desk.announce(news);
  }

  /** Turns a row into a question. @param {HTMLElement} row @param {Node} question @param {string} yes @param {() => void} act */
  function ask(row, question, yes, act) {
    const confirm = control(act, { class: "button gold", "data-edit": "confirm" }, yes);
    const cancel = button(t("editor.cancel"), () => refresh());
    // Not a <form>: a sandboxed frame submits none.
    const form = h("div", { class: "editor-row editor-question" }, question, confirm, cancel);
    form.addEventListener("keydown", (event) => {
      if (event.key === "Escape") refresh();
      else if (event.key === "Enter" && event.target === question) act();
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
    row.replaceChildren(form);
    (question instanceof HTMLInputElement ? question : cancel).focus();
  }

  /** @param {string} name @param {Node} lead @param {() => void} remove @param {(row: HTMLElement) => Node[]} buttons */
  function entry(name, lead, remove, buttons) {
    const row = h("li", { class: "editor-row" }, lead);
    const confirm = () =>
      ask(
        row,
        h("span", {}, t("editor.shelf.sure", { name })),
        t("editor.shelf.delete"),
        () => (remove(), refresh(t("editor.shelf.deleted", { name }))),
      );
    row.append(...buttons(row), iconButton("remove", t("editor.shelf.remove", { name }), confirm));
    return row;
  }

  /** @param {File} file @param {() => void} open */
  const opener = (file, open) =>
    control(
      () => (open(), on.opened()),
      { class: "button editor-entry", "data-edit": "edit" },
      kind.thumbnail(file),
      h("span", {}, file.name || t("editor.shelf.unnamed")),
    );

  /** @param {{ id: string, file: File }} saved */
  function savedEntry({ id, file }) {
    const { name } = file;
    /** @param {HTMLElement} row */
    const rename = (row) => {
      const input = h("input", { type: "text", value: name, maxlength: 40, "aria-label": t("editor.name") });
      ask(row, input, t("editor.save"), () => {
        try {
          const stored = work.rename(id, file, input.value.trim() || name);
          refresh();
          if (!stored) desk.say(t("editor.notSaved"), true);
        } catch (error) {
          input.setCustomValidity(desk.explain(error));
          input.reportValidity();
        }
      });
      input.addEventListener("input", () => input.setCustomValidity(""));
      input.select();
    };
    return entry(
      name,
      opener(file, () => work.edit(id, file)),
      () => (work.remove(id), draft.onChange()),
      (row) => [
        iconButton("rename", t("editor.shelf.rename", { name }), () => rename(row)),
        iconButton("copy", t("editor.shelf.copy", { name }), () => (work.start(file, name), on.opened())),
        iconButton("export", t("editor.shelf.export", { name }), () => exportLayout(kind.name, file)),
      ],
    );
  }

  /** @param {ReturnType<typeof draft.aside>[number]} aside */
  function asideEntry({ text, state, remove }) {
    if (state)
      return entry(
        state.file.name,
        opener(state.file, () => (draft.open(state), remove())),
        remove,
        () => [],
      );
    const name = t("editor.shelf.unreadable");
    return entry(name, h("span", {}, name), remove, () => [
      iconButton("export", t("editor.shelf.export", { name }), () => exportText(`${kind.name}-draft.json`, text)),
    ]);
  }

  function fill() {
    const [saved, aside] = [work.saved(), draft.aside()];
    lists.replaceChildren(
      h("h3", {}, t(`editor.${kind.name}.saved`)),
      saved.length > 0 ? h("ul", { "data-list": "saved" }, ...saved.map(savedEntry)) : hint(t("editor.shelf.none")),
      ...(aside.length > 0
        ? [h("h3", {}, t("editor.shelf.aside")), h("ul", { "data-list": "aside" }, ...aside.map(asideEntry))]
        : []),
    );
  }

  fill();
  return h(
    "div",
    { class: "editor-stack" },
    fileButton(t("editor.import"), ".json,.txt,application/json,text/plain", on.importFile),
    lists,
  );
}
