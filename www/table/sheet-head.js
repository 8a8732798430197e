// The head of a player's sheet: face, name, clock and score, and the whole sheet in brief for when it is folded.

import { changed, draw, h, picture, set, setText } from "../ui/dom.js";
import { at } from "../art/brushes.js";
import { crown, head } from "../art/ants.js";
import { anthill, cupcake } from "../art/things.js";
import { BRIEF_BOX, countBrief, groupBrief } from "./sheet-art.js";
import { tappable } from "./taps.js";

/** @import { Player } from "../../pkg/marabunta.js" */
/** @import { Scene } from "./scene.js" */

/** A longer name than this gives way to its short form, and stands whole on the open sheet. */
const MOST_LETTERS = 22;

/** About how wide a name is, in ems, with no layout to ask. @param {string} name */
function widthOf(name) {
  const count = (/** @type {RegExp} */ letters) => name.match(letters)?.length ?? 0;
  const [narrow, small, capitals] = [/[ ijlłtfrI.-]/gu, /[^ijlłtfrmw\P{Ll}]|\d/gu, /[A-HJ-LN-VX-Z]/gu].map(count);
  return narrow * 0.36 + small * 0.6 + capitals * 0.74 + ([...name].length - narrow - small - capitals) * 1.05;
}

/** A player's face, which shows how the game has ended. @param {Pick<Scene, "view" | "faces">} scene @param {Player} player */
export function portrait({ view, faces }, player) {
  const winner = view.result?.winner;
  const mood = !winner ? "keen" : winner === player ? "glad" : "sad";
  const face = faces?.[player] ?? at(0, 5, player === "red" ? 0.54 : "-0.54 0.54", head(player, mood));
  return face + (mood === "glad" ? at(-1, -12, 0.56, crown, -8) : "");
}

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
      h("span", { class: "name-room" }, this.#name),
      this.clock,
      this.#score,
    );
    const button = h("button", { type: "button", class: "sheet-score" }, title, this.#summary);
    this.element = tappable(button, { on: "sheet", player, part: "score" });
  }

  /** @param {Scene} scene @param {boolean} folded */
  show(scene, folded) {
    const { view, names, called, suggested } = scene;
    const player = this.#player;
    const [{ sheet }, marks] = [view, view.sheets[player]];
    const name = [...names[player]].length > MOST_LETTERS && folded ? called[player] : names[player];
    setText(this.#score, view.score[player]);
    if (changed(this.#name, name)) {
      setText(this.#name, name);
      this.#name.style.setProperty("--ems", String(widthOf(name)));
      set(this.element, "data-name", widthOf(name) > 7.5 ? "long" : widthOf(name) > 3 && "middling");
    }
    if (changed(this.#face, view.result?.winner, scene.faces?.[player])) draw(this.#face, portrait(scene, player));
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
      const isHinted = suggested.some(
        (event) => event.kind === "crate" && event.player === player && event.group === index + 1,
      );
      set(groups[index], "data-hinted", isHinted);
      if (changed(groups[index], group.crates, group.bonus, ticked))
        draw(groups[index], groupBrief(player, group, ticked));
    });
  }
}
