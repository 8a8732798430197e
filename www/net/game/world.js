// All that an online game takes from outside, so that a test can stand in for any of it.

/**
 * @typedef {object} Shelf Texts by a game's id.
 * @property {(id: string) => string | null} read
 * @property {(id: string, text: string) => boolean} write Says whether the text will outlast the page.
 *
 * @typedef {Pick<typeof import("../../../pkg/marabunta.js"), "Game" | "readLink" | "writeLink">} Engine
 * @typedef {{ engine: Engine, shelf: Shelf, page: URL, pool: import("../relays/pool.js").Pool }} Surroundings
 * @typedef {import("../relays/line.js").Line & Surroundings} World
 */

export {};
