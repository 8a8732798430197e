// A player's sheet. Where the table is small it folds to a summary, and opens over the map.

import { caption, draw, h, picture, set, setText } from "../ui/dom.js";
import { EFFECTS, flat, token } from "./art.js";
import { describeGroup, describeSheetPart, hinted } from "./describe.js";
import { icon } from "./icons.js";
import { Rove } from "./rove.js";
import { anthillsArt, cratesArt, cupcakesArt, summaryArt, trackArt } from "./sheet-art.js";
import { tappable } from "./taps.js";

/** @import { Player, SheetFile } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene } from "./scene.js" */

/** A sheet with more groups than this folds them into two columns. */
const LONG_SHEET = 6;

/** @param {Element} svg @param {import("./sheet-art.js").Drawing} drawing */
function paint(svg, { markup, viewBox }) {
  set(svg, "viewBox", viewBox);
  draw(svg, markup);
}

export class SheetView {
  #player;
  #name = h("span", { class: "name" });
  #sum = h("span", { class: "sum" });
  score = h("span", { class: "score" });
  clock = h("span", { class: "clock-slot" });
  #summary = picture("");
  #anthillsLabel = h("span");
  #groups = h("div", { class: "groups" });
  #head;
  #parts;
  #rove;
  #printed = "";
  /** A tap on the summary overrides whether the sheet is open, until the next change. @type {boolean | null} */
  #openByTap = null;
  #wanted = false;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    /** @param {"score" | "track" | "anthills" | "cupcakes"} part @param {...Node} children */
    const part = (part, ...children) =>
      tappable(h("button", { type: "button", class: `sheet-${part}` }, ...children), { on: "sheet", player, part });
    const title = h(
      "span",
      { class: "title" },
      picture(flat(token(player, 15), "#fff")),
      h("span", { class: "who" }, this.#name, this.#sum),
      this.clock,
      this.score,
      h("span", { class: "fold" }, icon("forward")),
    );
    this.#head = part("score", title, h("span", { class: "summary" }, this.#summary));
    this.#parts = {
      track: part("track", picture("")),
      anthills: part("anthills", picture(""), this.#anthillsLabel),
      cupcakes: part("cupcakes", picture("")),
    };
    const body = h("div", { class: "sheet-body" }, ...Object.values(this.#parts), this.#groups);
    this.element = h("div", { class: `sheet ${player}`, role: "group" }, this.#head, body);
    this.#rove = new Rove(this.element);
  }

  /** @param {Scene} scene @param {Words} t */
  show({ view, names, lit, suggested, recent }, t) {
    const player = this.#player;
    const [sheet, marks, acting] = [view.sheet, view.sheets[player], view.toMove === player];
    if (JSON.stringify(sheet) !== this.#printed) this.#build(sheet);
    set(this.element, "aria-label", t("sheet.label", { name: names[player] }));
    set(this.element, "data-acting", acting);
    setText(this.#name, names[player]);
    setText(this.#sum, t("sheet.sum", { track: marks.points, leaves: view.score[player] - marks.points }));
    setText(this.score, view.score[player]);
    setText(this.#anthillsLabel, t("sheet.anthills"));
    paint(this.#summary, summaryArt(player, sheet, marks));
    paint(this.#parts.track.children[0], trackArt(player, marks.points));
    paint(this.#parts.anthills.children[0], anthillsArt(player, sheet.anthills, marks.anthills));
    paint(this.#parts.cupcakes.children[0], cupcakesArt(player, sheet.cupcakePoints, marks.cupcakes));
    for (const part of /** @type {const} */ (["track", "anthills", "cupcakes"])) {
      caption(this.#parts[part], describeSheetPart(t, view, player, part));
    }
    const widest = Math.max(4, ...sheet.crateGroups.map(({ crates }) => crates));
    const columns = sheet.crateGroups.length > LONG_SHEET ? 3 : widest;
    sheet.crateGroups.forEach(({ crates }, index) => {
      const group = this.#groups.children[index];
      const ticks = (/** @type {Scene["recent"]} */ events) =>
        events.some((event) => event.kind === "crate" && event.player === player && event.group === index + 1);
      paint(group.children[0], cratesArt(player, crates, marks.crates[index], columns));
      set(group, "aria-label", hinted(t, ticks(suggested), describeGroup(t, view, player, index + 1)));
      set(group, "data-lit", acting && lit.groups.has(index + 1));
      set(group, "data-done", marks.crates[index] === crates);
      set(group, "data-suggested", ticks(suggested));
      set(group, "data-recent", ticks(recent) && player);
    });
    const wanted = acting && lit.groups.size > 0;
    if (wanted !== this.#wanted) this.#openByTap = null;
    this.#wanted = wanted;
    this.#showOpen();
  }

  /** Opens or folds the sheet. */
  toggle() {
    this.#openByTap = !this.element.hasAttribute("data-open");
    this.#showOpen();
  }

  /** Forgets a tap on the summary. */
  settle() {
    this.#openByTap = null;
    this.#showOpen();
  }

  #showOpen() {
    const open = this.#openByTap ?? this.#wanted;
    set(this.element, "data-open", open && (this.#openByTap ? "whole" : "crates"));
    // The tab stop must not hide in a folded sheet.
    if (!open && !this.element.matches(":focus-within")) this.#rove.hold(this.#rove.controls);
    this.#rove.preferLit();
  }

  /** @param {SheetFile} sheet */
  #build(sheet) {
    this.#printed = JSON.stringify(sheet);
    const groups = sheet.crateGroups.map(({ bonus }, index) =>
      tappable(h("button", { type: "button", class: "group" }, picture(""), picture(EFFECTS[bonus])), {
        on: "group",
        player: this.#player,
        group: index + 1,
      }),
    );
    this.#groups.replaceChildren(...groups);
    set(this.#groups, "data-long", groups.length > LONG_SHEET);
    set(this.#parts.cupcakes, "hidden", sheet.cupcakePoints.length === 0);
    this.#rove.hold([this.#head, ...Object.values(this.#parts).filter((part) => !part.hidden), ...groups]);
  }
}
