// The editor of maps and sheets: its frame, the engine's verdict, and which side is shown.

import { explainFailure } from "../../text/failure.js";
import { h, set, setText } from "../../ui/dom.js";
import { actions } from "./actions.js";
import { control, enable, glyph, iconButton, labelledButton, switcher } from "./controls.js";
import { mapKind, sheetKind } from "./kinds.js";
import { mapPane } from "./map-pane.js";
import { sheetPane } from "./sheet-pane.js";
import { Work } from "./work.js";

/** @import { MarabuntaError } from "../../../pkg/marabunta.js" */
/** @import { Services } from "../feature.js" */
/**
 * What the editor's parts work with.
 * @typedef {Pick<Services, "t" | "engine" | "bot" | "go"> & Services["storage"] & Pick<Services["ui"], "panels"> & {
 *   announce: (text: string) => void, explain: (error: unknown) => string, say: (text: string, bad?: boolean) => void }} Desk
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

/** @param {Services} services */
export const create = (services) => ({ editor: () => openEditor(services) });

/** @param {Services} services */
function openEditor({ t, engine, bot, go, storage, ui }) {
  const { panels } = ui;
  /** @type {Desk} */
  const desk = {
    t,
    engine,
    bot,
    go,
    panels,
    ...storage,
    announce: (text) => ui.frame.announce(text),
    explain: (error) => explainFailure(t, error),
    say(text, bad) {
      showStatus(text, bad ? "bad" : "note");
      desk.announce(text);
    },
  };
  const [map, sheet] = [new Work(desk, mapKind(desk)), new Work(desk, sheetKind(desk))];
  /** @type {Sides} */
  const sides = {
    map: { work: map, pane: mapPane(desk, map) },
    sheet: { work: sheet, pane: sheetPane(desk, sheet.draft) },
  };
  let side = sides.map;
  let lastFault = "";

  const frame = h("div", { class: "editor-frame" });
  const act = actions(desk, sides, { current: () => side, turnTo, pointAtFault });
  const tabs = switcher(t("editor.title"), { map: t("editor.map"), sheet: t("editor.sheet") }, turnTo);
  const [undo, redo] = /** @type {const} */ (["undo", "redo"]).map((way) =>
    iconButton(way, t(`editor.${way}`), () => travel(way)),
  );
  const back = labelledButton("back", t("editor.back"), () => panels.pop(), "close");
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
  const page = h("div", { class: "editor", onkeydown: onKey }, frame);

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
      page.focus({ preventScroll: true });
    if (name.value !== work.draft.file.name) name.value = work.draft.file.name;
    enable(undo, work.draft.canUndo);
    enable(redo, work.draft.canRedo);
    const trouble = [fault && (pane.word(fault) ?? desk.explain(fault)), !work.draft.kept && t("editor.notKept")]
      .filter(Boolean)
      .join(" ");
    const verdict = trouble || t(`editor.${work.kind.name}.${work.isSaved ? "readySaved" : "ready"}`);
    showStatus(verdict, trouble ? "bad" : "good");
    // Later than what the change itself says, which would drown it.
    if (trouble !== lastFault) queueMicrotask(() => desk.announce(verdict));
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
    desk.announce(lastFault);
  }

  /** @param {"undo" | "redo"} way */
  function travel(way) {
    if (side.work.draft[way]()) desk.announce(t(`editor.${way}.done`));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const chord = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
    if (chord === "z" || chord === "y") travel(chord === "y" || event.shiftKey ? "redo" : "undo");
    else if (chord === "s") act.save();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  for (const { work } of Object.values(sides)) work.draft.onChange = show;
  const onRemove = () => Object.values(sides).forEach(({ pane }) => pane.dispose?.());
  panels.open(() => ({ name: "editor", title: t("editor.title"), page, onRemove }));
  turnTo("map");
}
