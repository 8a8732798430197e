// The sheet's side of the editor: the sheet, and the tools for whichever part of it is selected.

import { h, picture, set, setText } from "../../ui/dom.js";
import { EFFECTS } from "../../art/pieces.js";
import { Rove } from "../../table/rove.js";
import { control, enable, hint, iconButton, press, stepper, switcher } from "./controls.js";
import { BONUSES, RANGES } from "./sheet-draft.js";
import { SheetView } from "./sheet-view.js";

/** @import { Desk, Pane } from "./editor.js" */
/** @import { Selection, SheetDraft } from "./sheet-draft.js" */
/** @typedef {import("./draft.js").Draft<SheetDraft>} Draft */
/** @typedef {{ readonly index: number, select: (index: number) => void }} Cursor */

/** @template T @param {T[]} list @param {number} place @param {T} item */
const replaced = (list, place, item) => list.map((old, index) => (index === place ? item : old));

/** @param {string} label @param {HTMLElement[]} keys */
function keypad(label, keys) {
  const element = h("div", { class: "editor-pad", role: "toolbar", "aria-label": label }, ...keys);
  new Rove(element).hold(keys);
  return element;
}

/** @param {Desk} desk @param {Draft} draft */
function anthillTools(desk, draft) {
  const count = stepper(desk, "anthills", (anthills) => draft.change({ anthills }));
  return {
    element: h("div", { class: "editor-stack" }, count.element, hint(desk.t("editor.anthills.about"))),
    show: () => count.show(draft.file.anthills, RANGES.anthills),
  };
}

/** @param {Desk} desk @param {Draft} draft @param {Cursor} cursor */
function cupcakeTools(desk, draft, cursor) {
  const { t } = desk;
  /** @param {number} length */
  const resize = (length) => {
    const points = draft.file.cupcakePoints;
    draft.change({ cupcakePoints: Array.from({ length }, (_, index) => points[index] ?? points.at(-1) ?? 1) });
  };
  /** Moves on to the next cupcake, so that a row is copied in one tap each. @param {number} points */
  const score = (points) => {
    const { index } = cursor;
    if (index >= draft.file.cupcakePoints.length) return;
    draft.change({ cupcakePoints: replaced(draft.file.cupcakePoints, index, points) });
    desk.announce(t("editor.cupcake.label", { number: index + 1, count: points }));
    cursor.select(index + 1);
  };
  const count = stepper(desk, "cupcakes", resize);
  const keys = Array.from({ length: RANGES.points.max + 1 }, (_, points) =>
    control(() => score(points), { "data-points": points }, String(points)),
  );
  const title = h("p", { class: "editor-label" });
  const chosen = h("div", { class: "editor-stack" }, title, keypad(t("editor.cupcake.points"), keys));
  return {
    element: h("div", { class: "editor-stack" }, count.element, chosen, hint(t("editor.cupcakes.about"))),
    add: () => resize(1),
    score,
    show() {
      const points = draft.file.cupcakePoints;
      count.show(points.length, RANGES.cupcakes);
      set(chosen, "hidden", points.length === 0);
      setText(title, t("editor.cupcake.title", { number: cursor.index + 1 }));
      keys.forEach((key, value) => press(key, value === points[cursor.index]));
    },
  };
}

/** @param {Desk} desk @param {Draft} draft @param {Cursor} cursor */
function groupTools(desk, draft, cursor) {
  const { t } = desk;
  const groups = () => draft.file.crateGroups;
  /** @param {Partial<SheetDraft["crateGroups"][number]>} parts */
  const change = (parts) =>
    groups()[cursor.index] &&
    draft.change({ crateGroups: replaced(groups(), cursor.index, { ...groups()[cursor.index], ...parts }) });
  /** @param {number} step */
  const move = (step) => {
    const [from, to] = [cursor.index, cursor.index + step];
    draft.change({ crateGroups: replaced(replaced(groups(), from, groups()[to]), to, groups()[from]) });
    cursor.select(to);
    desk.announce(t("editor.group.title", { number: to + 1 }));
  };
  const add = () => {
    draft.change({ crateGroups: [...groups(), { crates: groups().at(-1)?.crates ?? 2, bonus: null }] });
    cursor.select(groups().length - 1);
  };
  const remove = () => {
    desk.announce(t("editor.group.removed", { number: cursor.index + 1 }));
    draft.change({ crateGroups: groups().filter((_, index) => index !== cursor.index) });
  };
  const [title, about] = [h("span", { class: "editor-label" }), hint("")];
  const [up, down] = [
    iconButton("up", t("editor.group.up"), () => move(-1)),
    iconButton("down", t("editor.group.down"), () => move(1)),
  ];
  const head = h(
    "div",
    { class: "editor-row" },
    title,
    up,
    down,
    iconButton("remove", t("editor.group.remove"), remove),
  );
  const count = stepper(desk, "crates", (crates) => change({ crates }));
  const keys = BONUSES.map((bonus) => {
    const label = t(`effect.${bonus}`);
    return control(
      () => change({ bonus }),
      { "data-bonus": bonus, "aria-label": label, title: label },
      picture(EFFECTS[bonus]),
    );
  });
  const chosen = h(
    "div",
    { class: "editor-stack editor-group" },
    head,
    count.element,
    keypad(t("editor.group.bonus"), keys),
  );
  return {
    element: h("div", { class: "editor-stack" }, chosen, about),
    add,
    setCrates: (/** @type {number} */ crates) =>
      crates >= RANGES.crates.min && crates <= RANGES.crates.max && change({ crates }),
    show() {
      const group = groups().at(cursor.index);
      set(chosen, "hidden", !group);
      setText(about, t(group?.bonus ? `explain.${group.bonus}` : "editor.groups.about"));
      setText(title, t("editor.group.title", { number: cursor.index + 1 }));
      enable(up, cursor.index > 0);
      enable(down, cursor.index < groups().length - 1);
      count.show(group?.crates ?? 0, RANGES.crates);
      keys.forEach((key, index) => press(key, BONUSES[index] === group?.bonus));
    },
  };
}

/** @param {Desk} desk @param {Draft} draft @returns {Pane} */
export function sheetPane(desk, draft) {
  const { t } = desk;
  /** @type {Selection} */
  let selection = { part: "groups", index: 0 };
  /** @type {number | undefined} */
  let faulty;
  /** @param {Selection["part"]} part @returns {Cursor} */
  const cursor = (part) => ({
    get index() {
      return selection.index;
    },
    select: (index) => select({ part, index }),
  });
  const pages = {
    anthills: anthillTools(desk, draft),
    cupcakes: cupcakeTools(desk, draft, cursor("cupcakes")),
    groups: groupTools(desk, draft, cursor("groups")),
  };
  const labels = {
    anthills: t("editor.count.anthills"),
    cupcakes: t("editor.count.cupcakes"),
    groups: t("editor.count.crates"),
  };
  const tabs = switcher(t("editor.tools"), labels, (part) => select({ part, index: 0 }));
  const view = new SheetView(t, select, {
    groups: pages.groups.add,
    cupcakes: () => (select({ part: "cupcakes", index: 0 }), pages.cupcakes.add()),
  });
  const tools = h(
    "div",
    { class: "editor-tools" },
    tabs.element,
    ...Object.values(pages).map(({ element }) => element),
  );
  for (const area of [view.element, tools]) {
    area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (!/^\d$/.test(key) || ctrlKey || metaKey) return;
      if (selection.part === "cupcakes") pages.cupcakes.score(Number(key));
      if (selection.part === "groups") pages.groups.setCrates(Number(key));
    });
  }

  /** @param {Selection} wanted */
  function select({ part, index }) {
    const count = { anthills: 1, cupcakes: draft.file.cupcakePoints.length, groups: draft.file.crateGroups.length }[
      part
    ];
    selection = { part, index: Math.max(0, Math.min(index, count - 1)) };
    tabs.show(part);
    for (const [name, page] of Object.entries(pages)) set(page.element, "hidden", name !== part);
    pages[part].show();
    view.show(draft.file, selection, faulty);
  }

  return {
    stage: view.element,
    tools,
    show(fault) {
      faulty = fault?.at?.group;
      select(selection);
    },
    word: ({ at }) =>
      at?.group && draft.file.crateGroups[at.group - 1].bonus === null
        ? t("editor.fault.noBonus", { number: at.group })
        : undefined,
    readyToMend: () => faulty && select({ part: "groups", index: faulty - 1 }),
  };
}
