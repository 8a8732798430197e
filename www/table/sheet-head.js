// The head of a player's sheet: face, name, clock and score, and the whole sheet in brief for when it is folded.

import { changed, draw, h, picture, setText } from "../ui/dom.js";
import { at } from "../art/brushes.js";
import { crown, head } from "../art/ants.js";
import { anthill, cupcake } from "../art/things.js";
import { BRIEF_BOX, countBrief, groupBrief } from "./sheet-art.js";
import { tappable } from "./taps.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @import { Scene } from "./scene.js" */

export class SheetHead {
  #player;
  #face = picture("");
  #name = h("bdi", { class: "name" });
  #score = h("span", { class: "score" });
  clock = h("span", { class: "clock-slot" });
  #summary = h("span", { class: "summary" });

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    const title = h(
      "span",
      { class: "title" },
      h("span", { class: "portrait" }, this.#face),
      this.#name,
      this.clock,
      this.#score,
    );
    const button = h("button", { type: "button", class: "sheet-score" }, title, this.#summary);
    this.element = tappable(button, { on: "sheet", player, part: "score" });
  }

  /** @param {Scene} scene @param {boolean} folded */
  show({ view, names, faces }, folded) {
    const player = this.#player;
    const [{ sheet }, marks, name] = [view, view.sheets[player], names[player]];
    setText(this.#score, view.score[player]);
    if (changed(this.#name, name)) {
      setText(this.#name, name);
      this.#name.title = name;
      this.#name.style.wordBreak = name.length > 30 ? "break-all" : "";
      this.#name.toggleAttribute("data-short", name.length < 5);
      this.#name.style.fontSize = `${name.length > 22 ? 0.72 : name.length > 8 ? 0.84 : 1.08}em`;
    }
    const winner = view.result?.winner;
    const mood = !winner ? "keen" : winner === player ? "glad" : "sad";
    if (changed(this.#face, mood, faces?.[player])) {
      const face = faces?.[player] ?? at(0, 5, player === "red" ? 0.54 : "-0.54 0.54", head(player, mood));
      draw(this.#face, face + (mood === "glad" ? at(-1, -12, 0.56, crown, -8) : ""));
    }
    if (!folded) return;
    const count = sheet.crateGroups.length + 2;
    if (this.#summary.children.length !== count)
      this.#summary.replaceChildren(...Array.from({ length: count }, () => picture("", BRIEF_BOX)));
    const [hills, cakes, ...groups] = this.#summary.children;
    const next = sheet.cupcakePoints[marks.cupcakes] ?? 0;
    if (changed(hills, marks.anthills)) draw(hills, countBrief(anthill, marks.anthills));
    if (changed(cakes, next)) draw(cakes, countBrief(cupcake(), `+${next}`));
    sheet.crateGroups.forEach((group, index) => {
      const ticked = marks.crates[index];
      if (changed(groups[index], group.crates, group.bonus, ticked))
        draw(groups[index], groupBrief(player, group, ticked));
    });
  }
}
