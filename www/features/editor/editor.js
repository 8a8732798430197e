// The editor of maps and sheets: its frame, the engine's verdict, and which side is shown.

import { joined } from "../../table/describe.js";
import { icon } from "../../table/icons.js";
import { explainFailure } from "../../text/failure.js";
import { div, h, refill, set } from "../../ui/dom.js";
import { control, tabs } from "../../widgets/controls.js";
import { actions } from "./actions.js";
import { iconButton } from "./controls.js";
import { mapKind, sheetKind } from "./kinds.js";
import { mapPane } from "./map-pane.js";
import { sheetPane } from "./sheet-pane.js";
import { Work } from "./work.js";

/** @import { MarabuntaError } from "../../../pkg/marabunta.js" */
/** @import { Services } from "../feature.js" */
/**
 * The services, and the editor's ways to speak. `say` shows a note until the next change.
 * @typedef {Services & { announce: (text: string) => void, say: (text: string, bad?: boolean) => void }} Desk
 */
/**
 * @typedef {object} Pane
 * @property {HTMLElement} stage
 * @property {HTMLElement} tools
 * @property {(fault: MarabuntaError | null) => void} show Draws the draft, with `data-fault` on the part at fault.
 * @property {(fault: MarabuntaError) => string | undefined} word The fault in terms of what is drawn, not of a file.
 * @property {() => void} readyToMend Picks the tool that mends the fault.
 * @property {(start?: string) => void} [started]
 */
/** @typedef {{ work: Work<any>, pane: Pane }} Side */
/** @typedef {Record<"map" | "sheet", Side>} Sides */

/** The buttons that act on a whole layout, with their icons. */
const FILE_ACTIONS = /** @type {const} */ ([
  ["start", "plus"],
  ["open", "games"],
  ["save", "save"],
  ["export", "export"],
  ["trial", "chart"],
]);

/** @param {Services} services */
export const create = (services) => ({ editor: () => openEditor(services) });

/** @param {Services} services */
function openEditor(services) {
  const { t, ui } = services;
  const closing = new AbortController();
  /** @type {Desk} */
  const desk = {
    ...services,
    announce: (text) => ui.frame.announce(text),
    say(text, bad) {
      showStatus(text, bad ? "warning" : undefined);
      desk.announce(text);
    },
  };
  const [map, sheet] = [new Work(desk, mapKind(desk)), new Work(desk, sheetKind(desk))];
  /** @type {Sides} */
  const sides = {
    map: { work: map, pane: mapPane(desk, map, closing.signal) },
    sheet: { work: sheet, pane: sheetPane(desk, sheet.draft) },
  };
  let side = sides.map;
  let lastFault = "";

  const uncover = () => ui.panels.open(panel);
  const act = actions(desk, sides, { current: () => side, turnTo, pointAtFault, uncover });
  const status = h("p", { class: "row card editor-status" });
  const name = h("input", { name: "name", maxlength: 40, autocomplete: "off", "aria-label": t("editor.name") });
  name.addEventListener("input", () => side.work.draft.change({ name: name.value }, name));
  const buttons = FILE_ACTIONS.map(([action, icon]) =>
    control(action, t(`editor.${action}`), act[action], { icon, kind: "tile" }),
  );
  const file = div(
    "stack editor-file",
    status,
    h("label", { class: "field" }, h("b", {}, t("editor.name")), name),
    div("pad", ...buttons),
    control("play", t("editor.play"), act.play, { kind: "gold" }),
  );
  const [bar, stage, tools] = [div("panel-head editor-bar"), div("editor-stage"), div("editor-tools")];
  const page = h("div", { class: "page editor", onkeydown: onKey }, bar, stage, div("editor-side", tools, file));
  page.addEventListener("focusin", () => set(page, "data-keyboard", Boolean(stage.querySelector(":focus-visible"))));
  const panel = () => ({ name: "editor", title: t("editor.title"), page, onRemove: () => closing.abort() });

  /** @param {string} text @param {"check" | "warning"} [sign] */
  function showStatus(text, sign) {
    set(status, "data-sign", sign);
    refill(status, sign && icon(sign), text);
  }

  function showBar() {
    const { kind, draft } = side.work;
    const undo = iconButton("undo", "undo", t("button.undo"), () => travel("undo"), !draft.canUndo);
    const redo = iconButton("redo", "redo", t("editor.redo"), () => travel("redo"), !draft.canRedo);
    const back = iconButton("close", "back", t("button.back"), () => ui.panels.pop());
    refill(
      bar,
      div("row", back, h("h2", {}, t("editor.title"))),
      tabs(t("editor.title"), { map: t("editor.map"), sheet: t("editor.sheet") }, kind.name, turnTo),
      div("row", undo, redo),
    );
  }

  function show() {
    const { work, pane } = side;
    const { fault } = work.check();
    pane.show(fault);
    showBar();
    if (name.value !== work.draft.file.name) name.value = work.draft.file.name;
    const cause = fault && (pane.word(fault) ?? explainFailure(t, fault));
    const trouble = joined([cause, !work.draft.kept && t("editor.notKept")]);
    const verdict = trouble || t(`editor.${work.kind.name}.${work.isSaved ? "readySaved" : "ready"}`);
    showStatus(verdict, trouble ? "warning" : "check");
    // Later than what the change itself says, which would drown it.
    if (trouble !== lastFault) queueMicrotask(() => desk.announce(verdict));
    lastFault = trouble;
  }

  /** @param {keyof Sides} shown */
  function turnTo(shown) {
    side = sides[shown];
    set(page, "data-side", shown);
    refill(stage, side.pane.stage);
    refill(tools, side.pane.tools);
    show();
    if (side.work.draft.wasUnreadable) desk.say(t("editor.unreadable"), true);
    side.work.draft.wasUnreadable = false;
  }

  function pointAtFault() {
    side.pane.readyToMend();
    show();
    /** @type {HTMLElement} */ (page.querySelector("[data-fault]") ?? name).focus();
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

  map.draft.onChange = sheet.draft.onChange = show;
  uncover();
  turnTo("map");
}
