// The sheet as it is drawn in play, with every part a button that selects it.

import { figure, line } from "../../art/brushes.js";
import { EFFECTS } from "../../art/pieces.js";
import { hexagon } from "../../table/hex.js";
import { icon } from "../../table/icons.js";
import { anthillsArt, cratesArt, cupcakesArt, trackArt } from "../../table/sheet-art.js";
import { div, h, picture } from "../../ui/dom.js";
import { oneStop } from "./controls.js";
import { RANGES } from "./sheet-draft.js";

/** @import { Selection, SheetDraft } from "./sheet-draft.js" */

const NO_BONUS = line(hexagon(17), "var(--red)", 2, 'stroke-dasharray="4 4.5"') + figure(0, 0, 22, "?", "var(--red)");

/** @param {import("../../table/sheet-art.js").Drawing} drawing */
const drawn = ({ markup, viewBox }) => picture(markup, viewBox);

/**
 * @param {import("../../text/words.js").Words} t @param {SheetDraft} sheet @param {Selection} selected
 * @param {number | undefined} faulty A group, from 1.
 * @param {{ select: (selection: Selection) => void, add: (selection: Selection) => void }} on
 */
export function sheetView(t, { name, anthills, cupcakePoints, crateGroups }, selected, faulty, on) {
  /** @param {Selection["part"]} part @param {number} index @param {string} label @param {...(Node | string)} content */
  function button(part, index, label, ...content) {
    const attributes = {
      type: "button",
      class: { anthills: "sheet-anthills", cupcakes: null, groups: "group" }[part],
      "data-action": `${part}-${index + 1}`,
      "data-fault": part === "groups" && index + 1 === faulty,
      "aria-label": label,
      "aria-pressed": String(part === selected.part && index === selected.index),
      onclick: () => on.select({ part, index }),
    };
    return h("button", attributes, ...content);
  }
  /** It has the name of the part that it adds, which so takes over the focus. @param {"cupcakes" | "groups"} part @param {number} index */
  function adder(part, index) {
    const onclick = () => on.add({ part, index });
    const attributes = { type: "button", class: "row editor-add", "data-action": `${part}-${index + 1}`, onclick };
    return h("button", attributes, icon("plus"), t(`editor.add.${part}`));
  }

  const label = t("editor.count.anthills");
  const hills = button("anthills", 0, `${label}: ${anthills}`, drawn(anthillsArt("red", anthills, anthills)), label);
  const cupcakes = cupcakePoints.map((count, index) => {
    const label = t("editor.cupcake.label", { number: index + 1, count });
    return button("cupcakes", index, label, picture(cupcakesArt("red", [count], -1).markup, "0 0 48 59"));
  });
  if (cupcakes.length === 0) cupcakes.push(adder("cupcakes", 0));
  const groups = crateGroups.map(({ crates, bonus }, index) => {
    const effect = t(bonus ? `effect.${bonus}` : "editor.group.noBonus");
    const label = t("editor.group.label", { number: index + 1, count: crates, bonus: effect });
    const row = drawn(cratesArt("red", crates, 0, RANGES.crates.max));
    return button("groups", index, label, row, picture(bonus ? EFFECTS[bonus] : NO_BONUS));
  });
  if (groups.length < RANGES.groups.max) groups.push(adder("groups", groups.length));

  const row = div("pad editor-cupcakes", ...cupcakes);
  row.style.setProperty("--keys", String(Math.max(5, Math.ceil(cupcakes.length / 2))));
  const track = div("editor-track", drawn(trackArt("red", 0)));
  const body = div("sheet-body", track, hills, row, div("pad editor-groups", ...groups));
  const title = div("title", h("b", {}, name));
  return oneStop(h("div", { class: "sheet red", role: "group", "aria-label": t("editor.sheet") }, title, body));
}
