// What the table is told to draw, and the taps that it reports.

/** @import { GameEvent, Item, Player, Region, View } from "../../pkg/marabunta.js" */

/** @type {Player[]} */
export const PLAYERS = ["red", "blue"];
/** @type {Region[]} */
export const REGIONS = ["blue", "green", "orange", "pink", "slate", "yellow"];
/** @type {Item[]} */
export const ITEMS = [...REGIONS, "tile"];

/**
 * @typedef {{ on: "cell", cell: string }
 *   | { on: "leaf", region: Region }
 *   | { on: "group", player: Player, group: number }
 *   | { on: "sheet", player: Player, part: "score" | "track" | "anthills" | "cupcakes" }
 *   | { on: "item", item: Item }
 *   | { on: "band", band: number }
 *   | { on: "endings" }
 *   | { on: "tiles" }
 *   | { on: "button", name: "primary" | "undo" | "hint" | "anthill" | "ask" | "rules" | "log" | "menu" }} Tap
 */

/**
 * What can be tapped to make a move.
 * @typedef {object} Lit
 * @property {Map<string, "free" | "anthill">} cells
 * @property {Set<Region>} leaves
 * @property {Set<number>} groups Of the player to move, from 1.
 * @property {Set<Item>} items The dice that `die-twice` can repeat.
 */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {Record<Player, string>} names
 * @property {boolean} active Whether a person may move now.
 * @property {Lit} lit
 * @property {Item[]} selected
 * @property {Set<Item>} lower The items on the second plate.
 * @property {GameEvent[]} suggested A hint's play, drawn faintly.
 * @property {GameEvent[]} recent What happened in the last turn, which stays marked.
 * @property {{ player: Player | null, line: string, note: string, tone?: "refused" | "told" }} prompt
 * @property {{ label: string, ready: boolean, quiet?: boolean }} primary
 * @property {boolean} canUndo
 * @property {boolean} canHint
 * @property {boolean} asking Whether the next tap asks what a thing is.
 * @property {Tap | null} [next] The one thing to tap next. It is pointed at, and brought into view.
 * @property {GameEvent[]} [pencilled] Marks that are only planned: `write`, `cross`, `totem` and `crate`.
 * @property {Partial<Record<Player, string>>} [faces] Art in a 40 × 40 box, in place of a player's ant.
 * @property {Player} [own] The player at this device, whose sheet comes first.
 * @property {Player} [facing] Whom a face-to-face table faces, if not the player to move.
 * @property {boolean} [cellNames] Whether each cell shows its name.
 * @property {string} [ribbon] What the ribbon says once the game is over.
 * @property {("undo" | "hint")[]} [without] The tray's buttons that this game does not have.
 */

/** @returns {Lit} */
export const nothingLit = () => ({ cells: new Map(), leaves: new Set(), groups: new Set(), items: new Set() });
