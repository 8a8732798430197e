// What the table is told to draw, and the taps that it reports.

/** @import { GameEvent, Item, Player, Region, View } from "../../pkg/marabunta.js" */
/** @import { IconName } from "./icons.js" */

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
 *   | { on: "button", name: string }} Tap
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
 * @property {Record<Player, string>} called The names, short enough for a sentence.
 * @property {boolean} active Whether a person may move now.
 * @property {Lit} lit
 * @property {Item[]} selected
 * @property {Set<Item>} lower The items on the second plate.
 * @property {GameEvent[]} suggested A hint's play, drawn faintly.
 * @property {GameEvent[]} recent What happened in the last turn, which stays marked.
 * @property {Status} prompt
 * @property {{ label: string, ready: boolean, quiet?: boolean } | null} primary What moves the game on.
 * @property {boolean} asking Whether the next tap asks what a thing is.
 * @property {Tap | null} [next] The one thing to tap next. It is pointed at, and brought into view.
 * @property {GameEvent[]} [pencilled] Marks that are only planned: `write`, `cross`, `totem` and `crate`.
 * @property {Partial<Record<Player, string>>} [faces] Art in a 40 × 40 box, in place of a player's ant.
 * @property {Player} [own] The player at this device, whose sheet comes first.
 * @property {Player} [facing] Whom a face-to-face table faces, if not the player to move.
 * @property {boolean} [cellNames] Whether each cell shows its name.
 */

/**
 * The one status line.
 * @typedef {object} Status
 * @property {string} line
 * @property {Player | null} [player] Whom it speaks to.
 * @property {string} [note]
 * @property {IconName} [icon]
 * @property {boolean} [isLong] It takes the plates' row too, as it does by itself when there is nothing on them.
 * @property {"refused" | "told" | "advice" | "good"} [tone] Advice is purple.
 */

/**
 * Something that a player can do, in the table's row or in a list. A tap on it is `{ on: "button", name }`.
 * @typedef {object} Action
 * @property {string} name Its button's `data-action`. `close` is the way back, which Escape takes too.
 * @property {string} label
 * @property {() => unknown} run
 * @property {number} [rank] One of `RANK`, by default `usual`.
 * @property {IconName} [icon]
 * @property {string} [art] A picture in a 40 × 40 box, in place of an icon.
 * @property {string} [note] A second, smaller line.
 * @property {boolean} [main] It is the one wide button, which is gold unless it is `quiet`.
 * @property {boolean} [quiet]
 * @property {boolean} [dimmed] It looks unavailable. It is still run, so that it can say why.
 * @property {number} [badge] A count of things that wait. More wears it while the action is under More.
 * @property {boolean} [checked] For a switch.
 * @property {boolean} [repeats] A run of quick taps on it is meant.
 * @property {HTMLElement} [control] Stands in the row in place of a button, such as a slider.
 */

/**
 * What the layers have asked for around the board.
 * @typedef {object} Slots
 * @property {Action[]} actions The most important first.
 * @property {HTMLElement} [header] In place of the top band.
 * @property {HTMLElement} [tray] In place of the plates. The status line and the actions stay.
 * @property {HTMLElement} [aside] A card beside the board, or on an upright table over its lower part.
 * @property {number} [third] The third of the map, counted from 0 at the top, that the aside must leave in view.
 * @property {HTMLElement} [log] Shown where there is room to spare.
 * @property {Record<Player, HTMLElement | null>} [clocks]
 */

/** The lower an action's rank, the longer it keeps its place in the row. The rest go under More. */
export const RANK = { high: 1, usual: 2, low: 3, rare: 4 };

/** @returns {Lit} */
export const nothingLit = () => ({ cells: new Map(), leaves: new Set(), groups: new Set(), items: new Set() });
