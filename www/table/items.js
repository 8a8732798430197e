// The round's seven items, in two bands. While they are being split each keeps its column and only
// moves up or down, so that nothing slides under a finger.

import { draw, h, picture, set, setText } from "../ui/dom.js";
import { EFFECTS, INK, PIECE_BOX, ant, at, colour, flat, line, piece, token } from "./art.js";
import { describeItem, hinted } from "./describe.js";
import { dragBetweenBands } from "./drag.js";
import { hexagon } from "./hex.js";
import { Rove } from "./rove.js";
import { ITEMS, PLAYERS } from "./scene.js";
import { tappable } from "./taps.js";

/** @import { Item, ItemView, Player } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene, Tap } from "./scene.js" */

/**
 * Whether a player could use an item: their shape if freely, with an anthill's hex in it if only by
 * spending one, and struck through if not at all.
 * @param {Player} player @param {ItemView["usable"][Player]} usable
 */
export function usableArt(player, usable) {
  const shape = (/** @type {string} */ fill, /** @type {string} */ edge) =>
    `<path d="${token(player, 6.5)}" fill="${fill}" stroke="${edge}" stroke-width="1.3"/>`;
  if (usable === "no") return shape("#fff", colour(player)) + line("M-3-3 3 3M3-3-3 3", INK, 1.7);
  return (
    shape(colour(player), "#fff") +
    (usable === "anthill"
      ? flat(hexagon(4.6), "#fff") + line(hexagon(2.1), INK, 1)
      : line("M-3 0-1 2.5 3-2.5", "#fff", 1.8))
  );
}

/** @param {Item} name @param {ItemView | undefined} item @param {boolean} withUsable */
function itemArt(name, item, withUsable) {
  if (!item) return piece(at(0, 0, 0.7, ant("#0005"), -45), name === "tile" ? null : name, name === "tile");
  const usable = PLAYERS.map((player, side) =>
    at(side ? 17.5 : -17.5, 18.5, 1, usableArt(player, item.usable[player])),
  );
  return piece(EFFECTS[item.effect], item.region, name === "tile") + (withUsable ? usable.join("") : "");
}

export class ItemsView {
  pieces = ITEMS.map((item) =>
    tappable(h("button", { type: "button", class: "item" }, picture("", PIECE_BOX)), { on: "item", item }),
  );
  #bands = [0, 1].map((band) =>
    tappable(h("button", { type: "button", class: "band" }, h("span")), { on: "band", band }),
  );
  #pieceGroup = h("div", { role: "group" }, ...this.pieces);
  element = h("div", { class: "items" }, ...this.#bands, this.#pieceGroup);
  #rove = new Rove(this.#pieceGroup);

  /** @param {(tap: Tap) => void} onTap */
  constructor(onTap) {
    this.#rove.hold(this.pieces);
    this.pieces.forEach((element, index) => dragBetweenBands(element, () => onTap({ on: "item", item: ITEMS[index] })));
  }

  /** @param {Scene} scene @param {Words} t */
  show({ view, names, active, lit, selected, lower, suggested }, t) {
    const { phase, items } = view;
    const deciding = phase === "split" || phase === "choose";
    const packed = phase === "choose" || phase === "resolve";
    const bands = [false, true].map((isLower) => ITEMS.filter((name) => lower.has(name) === isLower));
    set(this.element, "data-phase", phase);
    set(this.#pieceGroup, "aria-label", t("items.label"));
    ITEMS.forEach((name, index) => {
      const [element, item, band] = [this.pieces[index], items.at(index), Number(lower.has(name))];
      draw(element.children[0], itemArt(name, item, deciding));
      element.style.setProperty("--column", String(packed ? bands[band].indexOf(name) : index));
      element.style.setProperty("--band", String(band));
      set(element, "aria-label", item ? describeItem(t, view, names, item) : t("items.unrolled"));
      set(element, "title", item && t(`explain.${item.effect}`));
      set(
        element,
        "aria-pressed",
        phase === "split" ? String(band === 1) : phase === "resolve" && String(selected.includes(name)),
      );
      set(element, "data-draggable", active && phase === "split");
      set(element, "data-lit", lit.items.has(name));
      set(element, "data-state", item && phase === "resolve" && stateOf(item, view.toMove));
    });
    this.#bands.forEach((element, band) => {
      const members = items.filter((item) => bands[band].includes(item.name));
      const holder = members[0]?.holder;
      const offered = active && phase === "choose";
      const taking = suggested.find((event) => event.kind === "take");
      const marked = phase === "choose" && taking?.take === members[0]?.group;
      set(element, "class", `band ${holder ?? ""}`);
      set(element, "data-lit", offered);
      set(element, "data-acting", holder && holder === view.toMove);
      set(element, "data-suggested", marked);
      set(element, "inert", !offered);
      set(
        element,
        "aria-label",
        hinted(t, marked, t("band.take", { items: t.list(members.map((item) => describeItem(t, view, null, item))) })),
      );
      setText(element.children[0], offered ? t("button.take") : "");
    });
    this.#rove.preferLit();
  }
}

/** @param {ItemView} item @param {Player | null} player */
function stateOf(item, player) {
  if (item.used) return "used";
  if (!player || item.holder !== player) return "waiting";
  return item.usable[player] === "no" ? "blocked" : "ready";
}
