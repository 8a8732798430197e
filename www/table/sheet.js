// A player's sheet. Where the table is small it folds to its head, and its body opens in the drawer.

import { caption, changed, draw, h, picture, set, setText } from "../ui/dom.js";
import { EFFECTS } from "../art/pieces.js";
import { describeGroup, describeSheetPart, hinted } from "./describe.js";
import { Rove } from "./rove.js";
import { anthillsArt, cratesArt, cupcakesArt, trackArt } from "./sheet-art.js";
import { SheetHead } from "./sheet-head.js";
import { tappable } from "./taps.js";

/** @import { Player, SheetFile } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene } from "./scene.js" */

/** A sheet with more groups than this has half the room for each. */
const LONG_SHEET = 6;

/** How many of a group's crates stand in one row. @param {number} crates @param {number} groups */
const columnsFor = (crates, groups) => (crates > (groups > LONG_SHEET ? 2 : 4) ? Math.ceil(crates / 2) : crates);

/** @param {Element} svg @param {import("./sheet-art.js").Drawing} drawing */
function paint(svg, { markup, viewBox }) {
  set(svg, "viewBox", viewBox);
  draw(svg, markup);
}

export class SheetView {
  #player;
  #groups = h("div", { class: "groups" });
  #cupcakes = h("span", { class: "cupcake-row" });
  #parts;
  #rove;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.head = new SheetHead(player);
    /** @param {"track" | "anthills" | "cupcakes"} part @param {...Node} children */
    const part = (part, ...children) =>
      tappable(h("button", { type: "button", class: `sheet-${part}` }, ...children), { on: "sheet", player, part });
    this.#parts = {
      track: part("track", picture(""), h("b"), h("span", { class: "sum" })),
      anthills: part("anthills", picture(""), h("b")),
      cupcakes: part("cupcakes", this.#cupcakes),
    };
    this.body = h("div", { class: "sheet-body" }, this.#groups, ...Object.values(this.#parts));
    this.element = h("div", { class: `sheet ${player}`, role: "group" }, this.head.element, this.body);
    this.#rove = new Rove(this.body);
  }

  /** @param {Scene} scene @param {Words} t @param {boolean} folded */
  show(scene, t, folded) {
    const { view, names } = scene;
    const player = this.#player;
    const [{ sheet }, marks, { track, anthills, cupcakes }] = [view, view.sheets[player], this.#parts];
    const printed = JSON.stringify(sheet);
    if (changed(this, printed)) this.#build(sheet);
    this.head.show(scene, folded);
    set(this.element, "aria-label", t("sheet.label", { name: names[player] }));
    set(this.element, "data-acting", view.toMove === player);
    setText(track.children[2], t("sheet.leaves", { count: view.score[player] - marks.points }));
    if (changed(track, marks.points, t)) {
      paint(track.children[0], trackArt(player, marks.points));
      setText(track.children[1], t("sheet.track", { count: marks.points }));
      caption(track, describeSheetPart(t, view, player, "track"));
    }
    if (changed(anthills, marks.anthills, printed, t)) {
      paint(anthills.children[0], anthillsArt(player, sheet.anthills, marks.anthills));
      setText(anthills.children[1], t("sheet.anthills"));
      caption(anthills, describeSheetPart(t, view, player, "anthills"));
    }
    if (changed(cupcakes, marks.cupcakes, printed, t)) {
      sheet.cupcakePoints.forEach((points, index) => {
        paint(this.#cupcakes.children[index], cupcakesArt(player, [points], marks.cupcakes - index));
        set(this.#cupcakes.children[index], "data-due", index === marks.cupcakes);
      });
      caption(cupcakes, describeSheetPart(t, view, player, "cupcakes"));
    }
    this.#showGroups(scene, t);
    this.#rove.preferLit();
  }

  /** @param {Scene} scene @param {Words} t */
  #showGroups({ view, lit, suggested, recent, pencilled = [] }, t) {
    const player = this.#player;
    const { crateGroups } = view.sheet;

    crateGroups.forEach(({ crates }, index) => {
      const group = this.#groups.children[index];
      const [planned, last, pencil] = [suggested, recent, pencilled].map((events) =>
        events.some((event) => event.kind === "crate" && event.player === player && event.group === index + 1),
      );
      const [ticked, isLit] = [view.sheets[player].crates[index], view.toMove === player && lit.groups.has(index + 1)];
      if (!changed(group, ticked, isLit, planned, last, pencil, t)) return;
      this.showCrates(view, index);
      set(group, "aria-label", hinted(t, planned, describeGroup(t, view, player, index + 1)));
      set(group, "data-lit", isLit);
      set(group, "data-left", crates - ticked);
      set(group, "data-suggested", planned);
      set(group, "data-pencilled", pencil);
      set(group, "data-recent", last && player);
    });
  }

  /** @param {Scene["view"]} view @param {number} index A group's place on the sheet, from 0. */
  showCrates({ sheet: { crateGroups }, sheets }, index) {
    const [{ crates }, ticked] = [crateGroups[index], sheets[this.#player].crates[index]];
    const [art] = this.#groups.children[index].children;
    if (changed(art, ticked))
      paint(art, cratesArt(this.#player, crates, ticked, columnsFor(crates, crateGroups.length)));
  }

  /** @param {SheetFile} sheet */
  #build({ crateGroups, cupcakePoints }) {
    const groups = crateGroups.map(({ crates, bonus }, index) => {
      const group = h("button", { type: "button", class: "group" }, picture(""), picture(EFFECTS[bonus]));
      group.style.setProperty("--crates", String(columnsFor(crates, crateGroups.length)));
      return tappable(group, { on: "group", player: this.#player, group: index + 1 });
    });
    this.#groups.replaceChildren(...groups);
    this.#groups.style.setProperty("--half", String(Math.max(3, Math.ceil(groups.length / 2))));
    this.#cupcakes.replaceChildren(...cupcakePoints.map(() => picture("")));
    this.#cupcakes.style.setProperty("--half", String(Math.max(5, Math.ceil(cupcakePoints.length / 2))));
    set(this.#groups, "data-long", groups.length > LONG_SHEET);
    set(this.#parts.cupcakes, "hidden", cupcakePoints.length === 0);
    this.#rove.hold([...groups, ...Object.values(this.#parts).filter((part) => !part.hidden)]);
  }
}
