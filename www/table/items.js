// The round's seven items, on two plates.

import { changed, draw, h, picture, set, setText } from "../ui/dom.js";
import { ant } from "../art/ants.js";
import { at, each } from "../art/brushes.js";
import { PIECE_BOX, die, reach, tile } from "../art/pieces.js";
import { cupcake } from "../art/things.js";
import { tick } from "../art/writing.js";
import { describeItem, hinted, joined } from "./describe.js";
import { dragBetweenPlates } from "./drag.js";
import { icon } from "./icons.js";
import { Rove } from "./rove.js";
import { ITEMS, PLAYERS } from "./scene.js";
import { seats } from "./seats.js";
import { tappable } from "./taps.js";

/** @import { ItemView, Player } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene, Tap } from "./scene.js" */

/** @param {ItemView} item @param {Player | null} player */
function stateOf(item, player) {
  if (item.used) return "used";
  if (!player || item.holder !== player) return "waiting";
  return item.usable[player] === "no" ? "blocked" : "ready";
}

/** The marks on an item: who could use it, or that it is used. @param {ItemView} item @param {Player | null} mover */
function marks({ holder, used, usable }, mover) {
  if (!holder) return each(PLAYERS, (player, side) => at(side ? 10.5 : -10.5, 22, 0.76, reach(player, usable[player])));
  if (used) return at(0, 0, 1.3, tick(`var(--${holder})`));
  return holder === mover && usable[holder] !== "freely" ? at(19, 19, 0.9, reach(holder, usable[holder])) : "";
}

/** What stands in the plates' place once the game is over. @param {Player | null} winner */
const feast = (winner) =>
  at(0, -52, 3, cupcake(0.8)) +
  each(PLAYERS, (player, side) => {
    const lost = winner && winner !== player;
    return at(
      side ? 100 : -100,
      0,
      side ? "-1 1" : 1,
      lost ? ant(player, "walk", "sad") : ant(player, "cheer", "glad"),
    );
  });

export class ItemsView {
  #pieces = ITEMS.map((item) => {
    const layers = [h("span", { class: "piece" }, picture("", PIECE_BOX)), picture("", PIECE_BOX)];
    return tappable(h("button", { type: "button", class: "item" }, ...layers), { on: "item", item });
  });
  #plates = [0, 1].map((band) =>
    tappable(h("button", { type: "button", class: "band" }, h("span"), h("i")), { on: "band", band }),
  );
  #feast = picture("", "-170 -130 340 136");
  /** While splitting, the seat that each item would take on the other plate. */
  #vacant = ITEMS.map(() => h("span", { class: "vacant" }));
  #pieceGroup = h("div", { role: "group" }, ...this.#pieces);
  element = h(
    "div",
    { class: "items" },
    ...this.#plates,
    h("span", { class: "across" }, icon("swap")),
    this.#feast,
    ...this.#vacant,
    this.#pieceGroup,
  );
  #rove = new Rove(this.#pieceGroup);

  /** @param {(tap: Tap) => void} onTap */
  constructor(onTap) {
    this.#rove.hold(this.#pieces);
    this.#pieces.forEach((element, index) =>
      dragBetweenPlates(element, this.element, () => onTap({ on: "item", item: ITEMS[index] })),
    );
  }

  /** @param {Scene} scene @param {Words} t @param {Parameters<typeof seats>[2]} room */
  show(scene, t, room) {
    const { view, names, active, lit, selected, lower } = scene;
    const { phase, items, toMove } = view;
    const { plates, places } = seats(view, lower, room, scene.own ?? "red");
    set(this.element, "data-phase", phase);
    set(this.#feast, "class", "art feast");
    set(this.#feast, "hidden", !view.result);
    draw(this.#feast, view.result ? feast(view.result.winner) : "");
    set(this.#pieceGroup, "aria-label", t("items.label"));
    ITEMS.forEach((name, index) => {
      const [element, item, second] = [this.#pieces[index], items.at(index), lower.has(name)];
      const [piece, marked] = element.children;
      const { size, transform, vacant, shown } = places[index];
      const { style } = this.#vacant[index];
      if (vacant && changed(style, size, vacant))
        Object.assign(style, { width: size, height: size, transform: vacant });
      if (changed(element.style, size, transform))
        Object.assign(element.style, { width: size, height: size, transform });
      set(element, "hidden", !shown);
      set(
        element,
        "aria-pressed",
        phase === "split" ? String(second) : phase === "resolve" && String(selected.includes(name)),
      );
      set(element, "data-draggable", active && phase === "split");
      set(element, "data-lit", lit.items.has(name));
      if (!changed(element, JSON.stringify(item), second, toMove, t, names.red, names.blue)) return;
      const effect = item?.effect ?? null;
      if (changed(piece, effect))
        draw(piece.children[0], at(0, -1.5, 0.95, name === "tile" ? tile(effect) : die(name, effect)));
      draw(marked, item ? marks(item, toMove) : "");
      const where = !item?.holder && t(`band.on.${Number(second)}`);
      set(
        element,
        "aria-label",
        item ? joined([describeItem(t, view, names, item), where], "; ") : t("items.unrolled"),
      );
      set(element, "title", item && t(`explain.${item.effect}`));
      set(element, "data-state", item && phase === "resolve" && stateOf(item, toMove));
    });
    plates.forEach((plate, index) => this.#showPlate(this.#plates[index], plate, scene, t));
    this.#rove.preferLit();
  }

  /** @param {HTMLElement} element @param {ReturnType<typeof seats>["plates"][0]} plate @param {Scene} scene @param {Words} t */
  #showPlate(element, { holder, members, left, width }, { view, active, suggested }, t) {
    const offered = active && view.phase === "choose";
    const items = view.items.filter((item) => members.includes(item.name));
    const marked =
      view.phase === "choose" && suggested.some((event) => event.kind === "take" && event.take === items[0]?.group);
    const waiting = holder && holder !== view.toMove && t(holder === view.splitter ? "band.next" : "band.done");
    if (changed(element, left, width))
      Object.assign(element.style, { width: `${width}cqw`, transform: `translate(${left}cqw)` });
    set(element, "hidden", !width || view.phase === "over");
    set(element, "class", `band ${holder ?? ""}`);
    set(element, "data-lit", offered);
    set(element, "data-acting", holder && !waiting);
    set(element, "data-suggested", marked);
    set(element, "inert", !offered);
    const contents = offered && t.list(items.map((item) => describeItem(t, view, null, item)));
    set(element, "aria-label", contents && hinted(t, marked, t("band.take", { items: contents })));
    setText(element.children[0], offered ? t("button.take") : waiting || "");
  }
}
