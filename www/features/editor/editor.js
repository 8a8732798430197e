// The editor of maps and sheets: its frame, the engine's verdict, and which side is shown.

import { h, set, setText } from "../../ui/dom.js";
import { adoptStyles } from "../../ui/styles.js";
import { actions } from "./actions.js";
import { control, enable, glyph, iconButton, labelledButton, switcher } from "./controls.js";
import { Dialog } from "./dialog.js";
import { mapKind, sheetKind } from "./kinds.js";
import { mapPane } from "./map-pane.js";
import { sheetPane } from "./sheet-pane.js";
import { Work } from "./work.js";

/** @import { MarabuntaError } from "../../../pkg/marabunta.js" */
/** @import { EditorHost } from "./host.js" */
/**
 * @typedef {EditorHost & { say: (text: string, bad?: boolean) => void }} Desk
 *   `say` shows a note until the next change.
 */
/**
 * @typedef {object} Pane
 * @property {HTMLElement} stage
 * @property {HTMLElement} tools
 * @property {(fault: MarabuntaError | null) => void} show Draws the draft, with `data-fault` on the part at fault.
 * @property {(fault: MarabuntaError) => string | undefined} word The fault in terms of what is drawn, not of a file.
 * @property {() => void} readyToMend Picks the tool that mends the fault.
 * @property {(start?: string) => void} [started]
 * @property {() => void} [dispose]
 */
/** @typedef {{ work: Work<any>, pane: Pane }} Side */
/** @typedef {Record<"map" | "sheet", Side>} Sides */

/** Fills the host's layer, and gives the ways to step back and to clean up. @param {EditorHost} host */
export async function openEditor(host) {
  await adoptStyles(
    host.root,
    new URL("./editor.css", import.meta.url),
    new URL("./panes.css", import.meta.url),
    new URL("./dialog.css", import.meta.url),
  );
  const { t } = host;
  /** @type {Desk} */
  const desk = {
    ...host,
    say: (text, bad) => (showStatus(text, bad ? "bad" : "note"), host.announce(text)),
  };
  const [map, sheet] = [new Work(host, mapKind(host)), new Work(host, sheetKind(host))];
  /** @type {Sides} */
  const sides = {
    map: { work: map, pane: mapPane(desk, map) },
    sheet: { work: sheet, pane: sheetPane(desk, sheet.draft) },
  };
  let side = sides.map;
  let lastFault = "";

  const frame = h("div", { class: "editor-frame", tabindex: -1 });
  const dialog = new Dialog(frame, t("editor.close"));
  const act = actions(desk, sides, dialog, { current: () => side, turnTo, pointAtFault });
  const tabs = switcher(t("editor.title"), { map: t("editor.map"), sheet: t("editor.sheet") }, turnTo);
  const [undo, redo] = /** @type {const} */ (["undo", "redo"]).map((way) =>
    iconButton(way, t(`editor.${way}`), () => travel(way)),
  );
  const back = labelledButton("back", t("editor.back"), () => host.close(), "close");
  const status = h("p", { class: "editor-status" }, glyph("good"), glyph("bad"), h("span"));
  const name = h("input", { type: "text", maxlength: 40, autocomplete: "off", "data-edit": "name" });
  name.addEventListener("input", () => side.work.draft.change({ name: name.value }, name));
  const buttons = /** @type {const} */ (["start", "open", "save", "export", "trial"]).map((action) =>
    labelledButton(action, t(`editor.${action}`), act[action]),
  );
  const play = control(act.play, { class: "button gold", "data-edit": "play" }, t("editor.play"));
  const file = h(
    "div",
    { class: "editor-file" },
    status,
    h("label", {}, h("span", {}, t("editor.name")), name),
    h("div", { class: "editor-actions" }, ...buttons),
    play,
  );
  const [stage, tools] = [h("div", { class: "editor-stage" }), h("div", { class: "editor-toolbox" })];
  const bar = h(
    "div",
    { class: "editor-bar" },
    h("div", {}, back, h("h2", {}, t("editor.title"))),
    tabs.element,
    h("div", {}, undo, redo),
  );
  frame.append(bar, stage, h("div", { class: "editor-side" }, tools, file));
  const element = h(
    "div",
    { class: "editor", role: "group", "aria-label": t("editor.title"), onkeydown: onKey },
    frame,
    dialog.element,
    act.input,
  );

  /** @param {string} text @param {"good" | "bad" | "note"} tone */
  function showStatus(text, tone) {
    set(status, "data-tone", tone);
    setText(status.children[2], text);
  }

  function show() {
    const { work, pane } = side;
    const { fault } = work.check();
    const focused = frame.querySelector(":focus");
    pane.show(fault);
    // A control that goes away must not take the keyboard with it.
    if (focused?.closest("[hidden]") && !frame.querySelector(":focus:not([hidden], [hidden] *)"))
      frame.focus({ preventScroll: true });
    if (name.value !== work.draft.file.name) name.value = work.draft.file.name;
    enable(undo, work.draft.canUndo);
    enable(redo, work.draft.canRedo);
    const trouble = [fault && (pane.word(fault) ?? host.explain(fault)), !work.draft.kept && t("editor.notKept")]
      .filter(Boolean)
      .join(" ");
    const verdict = trouble || t(`editor.${work.kind.name}.${work.isSaved ? "readySaved" : "ready"}`);
    showStatus(verdict, trouble ? "bad" : "good");
    // Later than what the change itself says, which would drown it.
    if (trouble !== lastFault) queueMicrotask(() => host.announce(verdict));
    lastFault = trouble;
  }

  /** @param {keyof Sides} shown */
  function turnTo(shown) {
    side = sides[shown];
    tabs.show(shown);
    set(frame, "data-side", shown);
    stage.replaceChildren(side.pane.stage);
    tools.replaceChildren(side.pane.tools);
    show();
    if (side.work.draft.wasUnreadable) desk.say(t("editor.unreadable"), true);
    side.work.draft.wasUnreadable = false;
  }

  function pointAtFault() {
    side.pane.readyToMend();
    show();
    /** @type {HTMLElement} */ (frame.querySelector("[data-fault]") ?? name).focus();
    host.announce(lastFault);
  }

  /** @param {"undo" | "redo"} way */
  function travel(way) {
    if (side.work.draft[way]()) host.announce(t(`editor.${way}.done`));
  }

  const stepBack = () => (dialog.isOpen ? dialog : host).close();

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const chord = (event.ctrlKey || event.metaKey) && !event.altKey && !dialog.isOpen ? event.key.toLowerCase() : "";
    if (event.key === "Escape") stepBack();
    else if (chord === "z" || chord === "y") travel(chord === "y" || event.shiftKey ? "redo" : "undo");
    else if (chord === "s") act.save();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  for (const { work } of Object.values(sides)) work.draft.onChange = show;
  host.layer.append(element);
  turnTo("map");
  frame.focus({ preventScroll: true });
  return {
    back: stepBack,
    dispose() {
      dialog.close();
      for (const { pane } of Object.values(sides)) pane.dispose?.();
    },
  };
}
