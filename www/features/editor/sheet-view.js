// The sheet as it is drawn in play, with every part a button that selects it.

import { draw, h, picture, set, setText } from "../../ui/dom.js";
import { figure, line } from "../../art/brushes.js";
import { EFFECTS } from "../../art/pieces.js";
import { hexagon } from "../../table/hex.js";
import { Rove } from "../../table/rove.js";
import { anthillsArt, cratesArt, cupcakesArt, trackArt } from "../../table/sheet-art.js";
import { control, glyph, press } from "./controls.js";
import { RANGES } from "./sheet-draft.js";

/** @import { Words } from "../../text/words.js" */
/** @import { Selection, SheetDraft } from "./sheet-draft.js" */

/** As on the table, more groups than this fold into two columns. */
const LONG_SHEET = 6;
const NO_BONUS = line(hexagon(17), "var(--red)", 2, 'stroke-dasharray="4 4.5"') + figure(0, 0, 22, "?", "var(--red)");

export class SheetView {
  #t;
  #name = h("span", { class: "name" });
  #anthills;
  #cupcakes;
  #groups;
  #add;
  #row = h("div", { class: "editor-cupcakes" });
  #list = h("div", { class: "editor-groups" });
  #rove;

  /** @param {Words} t @param {(selection: Selection) => void} select @param {Record<"cupcakes" | "groups", () => void>} add */
  constructor(t, select, add) {
    this.#t = t;
    /** @param {Selection["part"]} part @param {number} length @param {string | null} look @param {() => Node[]} content */
    const parts = (part, length, look, content) =>
      Array.from({ length }, (_, index) =>
        control(() => select({ part, index }), { class: look, "data-part": `${part}-${index + 1}` }, ...content()),
      );
    /** @param {keyof typeof add} part */
    const adder = (part) =>
      control(add[part], { class: "editor-add", "data-edit": `add-${part}` }, glyph("plus"), t(`editor.add.${part}`));
    [this.#anthills] = parts("anthills", 1, "sheet-anthills", () => [
      picture(""),
      h("span", {}, t("editor.count.anthills")),
    ]);
    this.#cupcakes = parts("cupcakes", RANGES.cupcakes.max, null, () => [picture("", "0 0 48 59")]);
    this.#groups = parts("groups", RANGES.groups.max, "group", () => [picture(""), picture("")]);
    this.#add = { cupcakes: adder("cupcakes"), groups: adder("groups") };
    this.#row.append(...this.#cupcakes, this.#add.cupcakes);
    this.#list.append(...this.#groups, this.#add.groups);
    const track = trackArt("red", 0);
    const title = h("div", { class: "title" }, h("span", { class: "who" }, this.#name));
    const body = h(
      "div",
      { class: "sheet-body" },
      h("div", { class: "editor-track" }, picture(track.markup, track.viewBox)),
      this.#anthills,
      this.#row,
      this.#list,
    );
    const sheet = h("div", { class: "sheet red", role: "group", "aria-label": t("editor.sheet") }, title, body);
    this.#rove = new Rove(sheet);
    this.element = h("div", { class: "editor-sheet" }, sheet);
  }

  /** @param {SheetDraft} sheet @param {Selection} selection @param {number} [faulty] A group, from 1. */
  show({ name, anthills, cupcakePoints, crateGroups }, selection, faulty) {
    const t = this.#t;
    const focused = this.#rove.controls.find((part) => part.matches(":focus"));
    /** @param {Element} svg @param {import("../../table/sheet-art.js").Drawing} drawing */
    const paint = (svg, drawing) => (set(svg, "viewBox", drawing.viewBox), draw(svg, drawing.markup));
    setText(this.#name, name);
    paint(this.#anthills.children[0], anthillsArt("red", anthills, anthills));
    set(this.#anthills, "aria-label", `${t("editor.count.anthills")}: ${anthills}`);
    this.#row.style.setProperty("--columns", String(Math.max(5, Math.ceil(cupcakePoints.length / 2))));
    this.#cupcakes.forEach((button, index) => set(button, "hidden", index >= cupcakePoints.length));
    cupcakePoints.forEach((count, index) => {
      draw(this.#cupcakes[index].children[0], cupcakesArt("red", [count], -1).markup);
      set(this.#cupcakes[index], "aria-label", t("editor.cupcake.label", { number: index + 1, count }));
    });
    const long = crateGroups.length > LONG_SHEET;
    set(this.#list, "data-long", long);
    this.#groups.forEach((button, index) => set(button, "hidden", index >= crateGroups.length));
    crateGroups.forEach(({ crates, bonus }, index) => {
      const button = this.#groups[index];
      paint(button.children[0], cratesArt("red", crates, 0, RANGES.crates.max));
      draw(button.children[1], bonus ? EFFECTS[bonus] : NO_BONUS);
      set(
        button,
        "aria-label",
        t("editor.group.label", {
          number: index + 1,
          count: crates,
          bonus: t(bonus ? `effect.${bonus}` : "editor.group.noBonus"),
        }),
      );
      set(button, "data-fault", index + 1 === faulty);
    });
    set(this.#add.cupcakes, "hidden", cupcakePoints.length > 0);
    set(this.#add.groups, "hidden", crateGroups.length === RANGES.groups.max);
    const parts = [this.#anthills, ...this.#cupcakes, ...this.#groups];
    const selected = parts.find(
      (part) => part.dataset.part === `${selection.part}-${selection.index + 1}` && !part.hidden,
    );
    for (const part of parts) press(part, part === selected);
    const shown = [this.#anthills, ...this.#cupcakes, this.#add.cupcakes, ...this.#groups, this.#add.groups].filter(
      (part) => !part.hidden,
    );
    if (shown.some((part, index) => part !== this.#rove.controls[index]) || shown.length !== this.#rove.controls.length)
      this.#rove.hold(shown);
    if (focused?.hasAttribute("hidden")) (selected ?? this.#anthills).focus();
    if (selected) this.#reveal(selected);
  }

  /** Scrolls a long sheet, and never the host page. @param {HTMLElement} part */
  #reveal(part) {
    const [inner, outer] = [part.getBoundingClientRect(), this.element.getBoundingClientRect()];
    this.element.scrollTop += Math.max(0, inner.bottom + 6 - outer.bottom) + Math.min(0, inner.top - 6 - outer.top);
  }
}
