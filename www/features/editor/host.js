// What the app gives the editor, which loads on demand.

/**
 * @typedef {object} EditorHost
 * @property {ShadowRoot} root For `adoptStyles`.
 * @property {HTMLElement} layer Empty, covering the whole element, and a size container for `@container` rules.
 * @property {import("../../text/words.js").Words} t With the parts `table` and `editor`.
 * @property {import("../../engine/load.js").Engine} engine
 * @property {import("../../storage/store.js").Store} store For drafts.
 * @property {import("../../storage/layouts.js").SavedLayouts} layouts
 * @property {(setup: import("../../../pkg/marabunta.js").Setup, seed: string) =>
 *   Promise<ReturnType<import("../../engine/load.js").Engine["selfPlay"]>>} selfPlay One game of the bot against itself, in its Worker.
 * @property {(text: string) => void} announce Speaks through the one live region.
 * @property {(error: unknown) => string} explain An engine error, with its place, in the player's language.
 * @property {(chosen?: { map?: string, sheet?: string }) => void} close
 *   Leaves the editor: for a new game on the saved layouts of these ids, if any are given.
 */

export {};
