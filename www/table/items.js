// The round's seven items, on two plates.

import { changed, draw, h, picture, set, setText, shape } from "../ui/dom.js";
import { at, each } from "../art/brushes.js";
import { PIECE_BOX, dieBody, dieFace, reach, tileBody, tileFace } from "../art/pieces.js";
import { tick } from "../art/writing.js";
import { describeItem, hinted, joined } from "./describe.js";
import { dragBetweenPlates } from "./drag.js";
import { Rove } from "./rove.js";
import { ITEMS, PLAYERS } from "./scene.js";
import { seats } from "./seats.js";
import { tappable } from "./taps.js";

/** @import { GameEvent, ItemView, Player } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Scene, Tap } from "./scene.js" */
/** @typedef {ReturnType<typeof seats>} Seats */

/** @param {string} markup */
const onPlate = (markup) => at(0, -1.5, 0.95, markup);

/** @param {ItemView} item @param {Player | null} player */
function stateOf(item, player) {
  if (item.used) return "used";
  if (!player || item.holder !== player) return "waiting";
  return item.usable[player] === "no" ? "blocked" : "ready";
}

/** The marks on an item: who could use it, or that it is used. @param {ItemView} item @param {Player | null} mover */
function marksOn({ holder, used, usable }, mover) {
  if (!holder) return each(PLAYERS, (player, side) => at(side ? 11 : -11, 31, 0.86, reach(player, usable[player])));
  if (used) return at(0, 0, 1.3, tick(`var(--${holder})`));
  return holder === mover && usable[holder] !== "freely" ? at(19, 19, 0.9, reach(holder, usable[holder])) : "";
}

export class ItemsView {
  #faces = ITEMS.map(() => shape("g"));
  #marks = ITEMS.map(() => picture("", PIECE_BOX));
  #pieces = ITEMS.map((item, index) => {
    const piece = picture(onPlate(item === "tile" ? tileBody : dieBody(item)), PIECE_BOX);
    piece.append(this.#faces[index]);
    const thrown = h("span", { class: "thrown" }, h("span", { class: "piece" }, piece), this.#marks[index]);
    return tappable(h("button", { type: "button", class: "item" }, thrown, h("i")), { on: "item", item });
  });
  #plates = [0, 1].map((band) =>
    tappable(h("button", { type: "button", class: "band" }, h("span")), { on: "band", band }),
  );
  #pieceGroup = h("div", { role: "group" }, ...this.#pieces);
  element = h("div", { class: "items" }, ...this.#plates, this.#pieceGroup);
  #rove = new Rove(this.#pieceGroup);
  /** The items that lay on the second plate when they were last placed. @type {Scene["lower"]} */
  #second = new Set();

  /** @param {(tap: Tap) => void} onTap */
  constructor(onTap) {
    this.#rove.hold(this.#pieces);
    this.#pieces.forEach((element, index) =>
      dragBetweenPlates(element, this.#plates[0], () => onTap({ on: "item", item: ITEMS[index] })),
    );
  }

  /**
   * Draws only what tells of a tap: the faces after a roll, the plates' colours after an offer or a choice, and
   * else the items' places and states.
   * @param {Scene} scene @param {GameEvent["kind"]} [move]
   */
  showMove(scene, move) {
    if (move === "roll") return this.#showFaces(scene.view);
    const { plates, places } = seats(scene.view, scene.lower, scene.own ?? "red");
    if (move) this.#colourPlates(plates, scene);
    if (move !== "split" && move !== "take") this.#placeItems(places, scene);
  }

  /** @param {Scene["view"]} view */
  #showFaces({ items }) {
    ITEMS.forEach((name, index) => {
      const [face, effect] = [this.#faces[index], items.at(index)?.effect ?? null];
      if (changed(face, effect)) draw(face, onPlate(name === "tile" ? tileFace(effect) : dieFace(name, effect)));
    });
  }

  /** @param {Seats["places"]} places @param {Scene} scene */
  #placeItems(places, { view: { phase, items, toMove }, selected, lower }) {
    set(this.element, "data-phase", phase);
    ITEMS.forEach((name, index) => {
      const [element, item] = [this.#pieces[index], items.at(index)];
      if (changed(element.style, places[index])) {
        element.style.transform = `translate(${places[index]}cqw)`;
        set(element, "data-makes-way", this.#second.has(name) === lower.has(name));
      }
      const pressed = phase === "split" ? lower.has(name) : selected.includes(name);
      set(element, "aria-pressed", (phase === "split" || phase === "resolve") && String(pressed));
      set(element, "data-acting", item?.holder && item.holder === toMove);
      set(element, "data-state", item && phase === "resolve" && stateOf(item, toMove));
    });
    this.#second = new Set(lower);
  }

  /** @param {Seats["plates"]} plates @param {Scene} scene */
  #colourPlates(plates, { view, active }) {
    plates.forEach(({ holder }, index) => {
      const element = this.#plates[index];
      set(element, "class", `band ${holder ?? ""}`);
      set(element, "data-acting", holder && holder === view.toMove);
      set(element, "data-lit", active && view.phase === "choose" && view.toMove);
    });
  }

  /** @param {Scene} scene @param {Words} t */
  show(scene, t) {
    const { view, names, active, lit, lower } = scene;
    const { phase, items, toMove } = view;
    const { plates, places } = seats(view, lower, scene.own ?? "red");
    this.#showFaces(view);
    this.#placeItems(places, scene);
    this.#colourPlates(plates, scene);
    set(this.#pieceGroup, "aria-label", t("items.label"));
    ITEMS.forEach((name, index) => {
      const [element, item, second] = [this.#pieces[index], items.at(index), lower.has(name)];
      set(element, "data-draggable", active && phase === "split");
      set(element, "data-lit", lit.items.has(name));
      if (!changed(element, JSON.stringify(item), second, toMove, t, names.red, names.blue)) return;
      draw(this.#marks[index], item ? marksOn(item, toMove) : "");
      const where = !item?.holder && t(`band.on.${Number(second)}`);
      set(
        element,
        "aria-label",
        item ? joined([describeItem(t, view, names, item), where], "; ") : t("items.unrolled"),
      );
      set(element, "title", item && t(`explain.${item.effect}`));
    });
    plates.forEach((plate, index) => this.#showPlate(this.#plates[index], plate, scene, t));
    this.#rove.preferLit();
  }

  /** @param {HTMLElement} element @param {Seats["plates"][0]} plate @param {Scene} scene @param {Words} t */
  #showPlate(element, { holder, members, left, width }, { view, active, suggested }, t) {
    const offered = active && view.phase === "choose";
    const items = view.items.filter((item) => members.includes(item.name));
    const marked =
      view.phase === "choose" && suggested.some((event) => event.kind === "take" && event.take === items[0]?.group);
    const waiting = holder && holder !== view.toMove && t(holder === view.splitter ? "band.next" : "band.done");
    if (changed(element, left, width))
      Object.assign(element.style, { width: `${width}cqw`, transform: `translate(${left}cqw)` });
    set(element, "data-suggested", marked);
    set(element, "inert", !offered);
    const contents = offered && t.list(items.map((item) => describeItem(t, view, null, item)));
    set(element, "aria-label", contents && hinted(t, marked, t("band.take", { items: contents })));
    setText(element.children[0], offered ? t("button.take") : waiting || "");
  }
}
