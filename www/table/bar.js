// The round, how near each ending is, and the tiles to come. A phone shows only the round, and a tap shows the rest.

import { caption, changed, h, picture, set, setText } from "../ui/dom.js";
import { REGIONS, at, hexagon, inked } from "../art/brushes.js";
import { PIECE_BOX, tile } from "../art/pieces.js";
import { blade } from "../art/plants.js";
import { cupcake } from "../art/things.js";
import { LAST_TILE, describeEndings, describeTiles, nearness, tilesToCome } from "./describe.js";
import { tappable } from "./taps.js";

/** @import { Effect, View } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene } from "./scene.js" */

/** An ending this close is marked. */
const NEAR = 2;
/** In the order of `nearness`. */
const METERS = [
  at(0, 2, 0.95, cupcake()),
  at(-13, 15, 0.3, blade(REGIONS.green, 5), 40),
  inked(hexagon(17), "#f7dc9c"),
];

/** What a screen reader gets in a fuller form. @param {string} name @param {...Node} children */
const shown = (name, ...children) => h("span", { class: name, "aria-hidden": "true" }, ...children);

/** @param {View} view */
const isEnding = (view) => view.endings.length > 0 || view.result !== null;

/** @param {Words} t @param {View} view */
export const roundTitle = (t, view) =>
  view.endings.length && !view.result ? t("bar.lastRound") : t("bar.round", { round: view.round });

/** All that the bar tells, in words. @param {Words} t @param {View} view */
export function roundCard(t, view) {
  const meters = Object.entries(nearness(view)).map(([name, count], index) =>
    h("li", { "data-near": count <= NEAR }, picture(METERS[index]), t(`bar.${name}`, { count })),
  );
  const coming = tilesToCome(view);
  const tiles = coming.map((name) => h("li", {}, picture(tile(name), PIECE_BOX), t(`effect.${name}`)));
  const then = !coming.includes(LAST_TILE) && h("p", {}, t("items.then", { tile: t(`effect.${LAST_TILE}`) }));
  const ending = [h("p", {}, isEnding(view) ? describeEndings(t, view) : t("bar.until")), h("ul", {}, ...meters)];
  const next = isEnding(view) ? [] : [h("p", {}, t("bar.tiles")), h("ul", { class: "tiles" }, ...tiles), then];
  return h("div", { class: "round-card" }, ...ending, ...next);
}

export class Bar {
  #word = h("span");
  #round = h("b");
  #counts = METERS.map(() => h("b"));
  #meters = METERS.map((art, index) => shown("meter", picture(art), this.#counts[index]));
  #endings = tappable(
    h(
      "button",
      { type: "button", class: "endings" },
      h("span", { class: "bar-round" }, this.#word, " ", this.#round),
      ...this.#meters,
    ),
    { on: "endings" },
  );
  #tileRow = shown("tile-row");
  #tiles = tappable(h("button", { type: "button", class: "to-come" }, this.#tileRow), { on: "tiles" });
  element = h("div", { class: "bar" }, this.#endings, this.#tiles);

  /** A roll takes one tile out of the row, and leaves the others as they are drawn. @param {Effect[]} tiles */
  #showTiles(tiles) {
    const row = this.#tileRow;
    const nameAt = (/** @type {number} */ index) => row.children[index]?.getAttribute("data-tile");
    tiles.forEach((name, index) => {
      while (nameAt(index) && nameAt(index) !== name) row.children[index].remove();
      if (!nameAt(index)) row.append(h("span", { "data-tile": name }, picture(tile(name), PIECE_BOX)));
    });
    while (nameAt(tiles.length)) row.children[tiles.length].remove();
  }

  /** @param {Scene} scene @param {Words} t */
  show({ view }, t) {
    const [left, tiles] = [Object.values(nearness(view)), isEnding(view) ? [] : tilesToCome(view)];
    const isLast = isEnding(view) && !view.result;
    setText(this.#word, t(isLast ? "bar.last" : "bar.word"));
    setText(this.#round, view.round);
    set(this.#endings, "data-near", !view.result && (isLast || Math.min(...left) <= NEAR));
    if (changed(this.#tiles, tiles.join(), t)) {
      set(this.#tiles, "hidden", !tiles.length);
      this.#showTiles(tiles);
      caption(this.#tiles, describeTiles(t, view));
    }
    if (!changed(this.#endings, left.join(), String(view.result?.reasons ?? view.endings), t)) return;
    caption(this.#endings, describeEndings(t, view));
    left.forEach((count, index) => {
      setText(this.#counts[index], count);
      set(this.#meters[index], "data-near", count <= NEAR);
    });
  }
}
