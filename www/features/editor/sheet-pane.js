// The sheet's side of the editor: the sheet, and the tools for whichever part of it is selected.

import { EFFECTS } from "../../art/pieces.js";
import { div, h, picture, refill } from "../../ui/dom.js";
import { control, tabs } from "../../widgets/controls.js";
import { hint, iconButton, keypad, stepper } from "./controls.js";
import { BONUSES, RANGES, within } from "./sheet-draft.js";
import { sheetView } from "./sheet-view.js";

/** @import { Selection, SheetDraft } from "./sheet-draft.js" */

/** Scrolls a long sheet, and never the host page. @param {Element} stage */
function revealSelected(stage) {
  const inner = stage.querySelector('[aria-pressed="true"]')?.getBoundingClientRect();
  const outer = stage.getBoundingClientRect();
  if (inner) stage.scrollTop += Math.max(0, inner.bottom + 6 - outer.bottom) + Math.min(0, inner.top - 6 - outer.top);
}

/** @param {import("./editor.js").Desk} desk @param {import("./draft.js").Draft<SheetDraft>} draft @returns {import("./editor.js").Pane} */
export function sheetPane(desk, draft) {
  const { t, announce } = desk;
  const [stage, tools] = [div("editor-sheet"), div("stack")];
  /** @type {Selection} */
  let { part, index } = { part: "groups", index: 0 };
  /** @type {number | undefined} */
  let faulty;

  /** @param {Selection} wanted */
  function select(wanted) {
    const { cupcakePoints, crateGroups } = draft.file;
    part = wanted.part;
    const last = { anthills: 1, cupcakes: cupcakePoints.length, groups: crateGroups.length }[part] - 1;
    index = Math.max(0, Math.min(wanted.index, last));
    const labels = {
      anthills: t("editor.count.anthills"),
      cupcakes: t("editor.count.cupcakes"),
      groups: t("editor.count.crates"),
    };
    const parts = tabs(t("editor.tools"), labels, part, (part) => select({ part, index: 0 }));
    refill(tools, parts, ...{ anthills: anthillTools, cupcakes: cupcakeTools, groups: groupTools }[part]());
    refill(stage, sheetView(t, draft.file, { part, index }, faulty, { select, add }));
    revealSelected(stage);
  }

  /** @param {Selection} added */
  function add(added) {
    const groups = draft.file.crateGroups;
    if (added.part === "cupcakes") draft.change({ cupcakePoints: [1] });
    else draft.change({ crateGroups: [...groups, { crates: groups.at(-1)?.crates ?? 2, bonus: null }] });
    select(added);
  }

  const anthillTools = () => [
    stepper(desk, "anthills", draft.file.anthills, RANGES.anthills, (anthills) => draft.change({ anthills })),
    hint(t("editor.anthills.about")),
  ];

  /** Moves on to the next cupcake, so that a row is copied in one tap each. @param {number} points */
  function score(points) {
    if (index >= draft.file.cupcakePoints.length) return;
    draft.change({ cupcakePoints: draft.file.cupcakePoints.with(index, points) });
    announce(t("editor.cupcake.label", { number: index + 1, count: points }));
    select({ part, index: index + 1 });
  }

  function cupcakeTools() {
    const points = draft.file.cupcakePoints;
    const resize = (/** @type {number} */ length) =>
      draft.change({ cupcakePoints: Array.from({ length }, (_, place) => points[place] ?? points.at(-1) ?? 1) });
    const keys = Array.from({ length: RANGES.points.max + 1 }, (_, worth) =>
      control(`points-${worth}`, String(worth), () => score(worth), { pressed: worth === points[index] }),
    );
    const title = t("editor.cupcake.title", { number: index + 1 });
    return [
      stepper(desk, "cupcakes", points.length, RANGES.cupcakes, resize),
      points.length > 0 && div("stack editor-points", h("b", {}, title), keypad(title, keys)),
      hint(t("editor.cupcakes.about")),
    ];
  }

  /** @param {Partial<SheetDraft["crateGroups"][number]>} parts */
  function changeGroup(parts) {
    const groups = draft.file.crateGroups;
    if (groups[index]) draft.change({ crateGroups: groups.with(index, { ...groups[index], ...parts }) });
  }

  function groupTools() {
    const groups = draft.file.crateGroups;
    const [group, number] = [groups[index], index + 1];
    if (!group) return [hint(t("editor.groups.about"))];
    /** @param {number} to */
    function move(to) {
      draft.change({ crateGroups: groups.with(index, groups[to]).with(to, group) });
      select({ part, index: to });
      announce(t("editor.group.title", { number: to + 1 }));
    }
    function remove() {
      announce(t("editor.group.removed", { number }));
      draft.change({ crateGroups: groups.toSpliced(index, 1) });
    }
    const head = div(
      "row",
      h("b", { class: "grow" }, t("editor.group.title", { number })),
      iconButton("up", "up", t("editor.group.up"), () => move(index - 1), index === 0),
      iconButton("down", "down", t("editor.group.down"), () => move(index + 1), number === groups.length),
      iconButton("remove", "remove", t("editor.group.remove"), remove),
    );
    const count = stepper(desk, "crates", group.crates, RANGES.crates, (crates) => changeGroup({ crates }));
    const keys = BONUSES.map((bonus) => {
      const look = { art: picture(EFFECTS[bonus]), bare: true, pressed: bonus === group.bonus };
      return control(`bonus-${bonus}`, t(`effect.${bonus}`), () => changeGroup({ bonus }), look);
    });
    return [
      div("stack editor-group", head, count, keypad(t("editor.group.bonus"), keys)),
      hint(t(group.bonus ? `explain.${group.bonus}` : "editor.groups.about")),
    ];
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, ctrlKey, metaKey }) {
    if (!/^\d$/.test(key) || ctrlKey || metaKey) return;
    if (part === "cupcakes") score(Number(key));
    if (part === "groups" && within(Number(key), RANGES.crates)) changeGroup({ crates: Number(key) });
  }
  stage.addEventListener("keydown", onKey);
  tools.addEventListener("keydown", onKey);

  return {
    stage,
    tools,
    show(fault) {
      faulty = fault?.at?.group;
      select({ part, index });
    },
    word: ({ at }) =>
      at?.group && draft.file.crateGroups[at.group - 1].bonus === null
        ? t("editor.fault.noBonus", { number: at.group })
        : undefined,
    readyToMend: () => faulty && select({ part: "groups", index: faulty - 1 }),
  };
}
