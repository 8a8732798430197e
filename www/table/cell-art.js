// What is drawn on the map in play: marks, plans, lit cells and ant trails.

import { INK, PLAYERS, at, each, faded, figure, flat, hexagon, inked, line, oval, token } from "../art/brushes.js";
import { mound } from "../art/things.js";
import { cross, number, numeral } from "../art/writing.js";
import { printed } from "./ground.js";
import { centre, xy } from "./hex.js";

/** @import { CellView, GameEvent, Player } from "../../pkg/marabunta.js" */
/** @import { PrintedCell } from "./ground.js" */
/** @import { Place } from "./hex.js" */

export const CELL_BOX = "-22.5 -26 45 52";
/** Shown under a finger. It is as large as any mark, so the mark that follows changes no layer's outline. */
export const PRESS = `<path data-press="" d="${hexagon(25)}" fill="var(--accent)"/>`;
const PENCIL = "#4b4b55";
/** With more lit cells than this they are lit softly, or the regions could not be told apart. */
const MANY_LIT = 20;

/** A cell's mark, tilted a little as a hand would write it. @param {CellView} cell @param {Player} [recent] Who made it, if in the last turn. */
export function written(cell, recent) {
  const { mark, column, row } = cell;
  if (!mark) return printed(cell);
  if (mark.kind === "cross") {
    const halo = line("M-11-12 11 12M12-11-11 11", recent ? PLAYERS[recent].pen : "#fff9", recent ? 13 : 8);
    return faded(0.35, printed(cell)) + halo + cross(recent ? "#fff" : INK);
  }
  const tilt = (((column + row * 2) % 3) - 1) * 3;
  return (
    (cell.anthill ? at(-13, 13, 0.56, mound(2.3, 0)) : "") +
    at(0, 0, 0.96, number(mark.player, mark.value, Boolean(recent)), tilt)
  );
}

/** A mark that a hint suggests. @param {CellView} cell @param {GameEvent} plan @param {number} order Its place among several, from 1; or 0. */
export function suggestion(cell, plan, order) {
  const hint = "var(--hint)";
  const mark = plan.kind === "write" ? at(0, 0, 0.9, numeral(plan.value, hint)) : cross(hint);
  const badge = inked(oval(0, 0, 8), hint, 1.5, "#fff") + at(0, 0, 0.42, numeral(order, "#fff"));
  return (
    inked(hexagon(21.5), "#fff", 4, hint) +
    at(11, 11, 0.5, printed(cell)) +
    mark +
    (order ? at(-13, -15, 1, badge) : "")
  );
}

/** A mark that a player has only pencilled in. @param {CellView} cell @param {GameEvent} plan */
export const pencilling = (cell, plan) =>
  faded(0.5, printed(cell)) +
  (plan.kind === "write"
    ? flat(token(plan.player, 15), "#fff", 0.75) +
      line(token(plan.player, 15), PENCIL, 1.4, 'stroke-dasharray="3 3.5"') +
      at(0, 0, 0.72, numeral(plan.value, PENCIL))
    : at(0, 0, 0.75, cross(PENCIL)));

/** One shape, given in relative steps, on many cells. @param {Place[]} cells @param {string} steps */
const stamped = (cells, steps) => each(cells, (cell) => `M${xy(centre(cell))}${steps}`);
const HEX = "m0-22.6 19.6 11.3v22.6l-19.6 11.3-19.6-11.3v-22.6z";
const HEAP = "m-12 8c4-2 4-8 8-12q4-4 8 0c4 4 4 10 8 12q-12 4-24 0z";
const DOOR = "m-2.6-2.6a2.6 1.6 0 1 0 5.2 0a2.6 1.6 0 1 0-5.2 0";

/**
 * The lit cells: an empty frame where writing is free, and a mound where it costs an anthill.
 * @param {Player} player @param {PrintedCell[]} free @param {PrintedCell[]} far
 */
export function glow(player, free, far) {
  const bare = (/** @type {PrintedCell[]} */ cells) => cells.filter((cell) => !cell.icon);
  const soft = (/** @type {PrintedCell[]} */ cells) => cells.length > MANY_LIT;
  const frames = stamped(bare(free), token(player, 12.5).replace("M", "m"));
  return (
    inked(stamped(far, HEX), soft(far) ? "#ffffff24" : "#ffffff70", 2.2, "#fff") +
    inked(stamped(bare(far), HEAP), "#e9bc74", 1.3) +
    flat(stamped(bare(far), DOOR), INK) +
    inked(stamped(free, HEX), soft(free) ? "#fffbe844" : "#fffbe870", soft(free) ? 2 : 3.6, "#fff") +
    line(frames, PLAYERS[player].pen, soft(free) ? 1.2 : 2, 'stroke-dasharray="4 4.7"')
  );
}

/** The links between a player's numbers. @param {CellView[]} cells @param {Player} player */
export function trail(cells, player) {
  const path = each(cells, (cell) =>
    cell.trailFrom !== null && cell.mark?.kind === "number" && cell.mark.player === player
      ? `M${xy(centre(cells[cell.trailFrom]))} ${xy(centre(cell))}`
      : "",
  );
  return line(path, "#fff", 7) + line(path, PLAYERS[player].pen, 3.2);
}

/** Every cell's name, at its top. @param {CellView[]} cells */
export const cellNames = (cells) =>
  flat(stamped(cells, "m-6-23.5h12a4.7 4.7 0 0 1 0 9.4h-12a4.7 4.7 0 0 1 0-9.4z"), "#fffdf4e6") +
  each(cells, (cell) => figure(centre(cell).x, centre(cell).y - 19.2, 9.5, cell.name));
