// The top bar: the round, the tiles to come, and how near each ending is.

import { caption, changed, h, picture, set, setText } from "../ui/dom.js";
import { GOLD, REGIONS, at, hexagon, inked } from "../art/brushes.js";
import { logo } from "../art/logo.js";
import { PIECE_BOX, tile } from "../art/pieces.js";
import { blade } from "../art/plants.js";
import { cupcake } from "../art/things.js";
import { LAST_TILE, describeEndings, describeTiles, nearness, tilesToCome } from "./describe.js";
import { tappable } from "./taps.js";

/** @import { Effect } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene } from "./scene.js" */

/** An ending this close is marked. */
const NEAR = 2;

/** Words that a screen reader gets in a fuller form. @param {string} name @param {...Node} children */
const shown = (name, ...children) => h("span", { class: name, "aria-hidden": "true" }, ...children);

export class Bar {
  #round = h("b", { class: "bar-round" });
  #tilesWords = shown("bar-words");
  #tileRow = shown("tile-row");
  #then = shown("last-tile", shown("bar-words"), picture(tile(LAST_TILE), PIECE_BOX));
  #tiles = tappable(h("button", { type: "button", class: "to-come" }, this.#tilesWords, this.#tileRow, this.#then), {
    on: "tiles",
  });
  #until = shown("bar-words");
  #meters = [
    at(0, 2, 0.95, cupcake()),
    at(-13, 15, 0.3, blade(REGIONS.green, 5), 40),
    inked(hexagon(17), "#f7dc9c"),
  ].map((art) => shown("meter", picture(art), h("b"), shown("bar-words")));
  #endings = tappable(h("button", { type: "button", class: "endings" }, this.#until, ...this.#meters), {
    on: "endings",
  });
  element = h(
    "div",
    { class: "bar" },
    h("span", { class: "bar-logo" }, picture(logo(GOLD), "-312 -122 610 150")),
    this.#round,
    this.#tiles,
    this.#endings,
  );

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
    const last = view.endings.length > 0 && !view.result;
    const [left, tiles] = [Object.entries(nearness(view)), view.endings.length || view.result ? [] : tilesToCome(view)];
    setText(this.#round, last ? t("bar.lastRound") : t("bar.round", { round: view.round }));
    set(this.#round, "data-last", last);
    if (changed(this.#tiles, tiles.join(), t)) {
      set(this.#tiles, "hidden", !tiles.length);
      set(this.element, "data-many", tiles.length > 3);
      set(this.#then, "hidden", tiles.includes(LAST_TILE));
      this.#showTiles(tiles);
      caption(this.#tiles, describeTiles(t, view));
    }
    if (changed(this.#endings, left.join(), String(view.result?.reasons ?? view.endings), t)) {
      caption(this.#endings, describeEndings(t, view));
      left.forEach(([name, count], index) => {
        setText(this.#meters[index].children[1], count);
        setText(this.#meters[index].children[2], t(`bar.${name}`, { count }));
        set(this.#meters[index], "data-near", count <= NEAR);
      });
    }
    if (!changed(this, t)) return;
    setText(this.#tilesWords, t("bar.tiles"));
    setText(this.#then.children[0], t("bar.then"));
    setText(this.#until, t("bar.until"));
  }
}
