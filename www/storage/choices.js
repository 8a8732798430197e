// What a player chose last time at one element.

import { freshId } from "./store.js";

/** The new-game form. `map` and `sheet` are a side, `site`, `random` or a saved layout's id. */
const FORM = {
  red: "",
  blue: "",
  against: "human",
  level: "easy",
  seat: "blue",
  first: "red",
  map: "basic",
  sheet: "basic",
  compulsory: false,
  clock: "",
  strict: false,
  realDice: false,
  ownName: "",
  ownSeat: "random",
  hasPlayed: false,
};
const COMFORTS = { sound: false, faceToFace: false, cellNames: false, pace: "normal" };

/**
 * The defaults, with whatever of the stored values has the right type.
 * @template {Record<string, unknown>} T
 * @param {T} defaults @param {any} stored @returns {T}
 */
const overlaid = (defaults, stored) =>
  /** @type {T} */ (
    Object.fromEntries(
      Object.entries(defaults).map(([key, value]) => [
        key,
        typeof stored?.[key] === typeof value ? stored[key] : value,
      ]),
    )
  );

export class Choices {
  /** The seed of the random map that is on offer. It is not stored. */
  mapSeed = freshId();
  #store;
  #key;

  /** @param {import("./store.js").Store} store @param {import("./place.js").Place} place */
  constructor(store, { key }) {
    this.#store = store;
    this.#key = `choices:${key}`;
    const stored = store.readJson(this.#key);
    this.form = overlaid(FORM, stored?.choices);
    this.comforts = overlaid(COMFORTS, stored?.comforts);
    /** The element's attributes under which the choices were made. @type {Record<string, string | null>} */
    this.attributes = { ...stored?.attributes };
  }

  drawAnotherMap() {
    this.mapSeed = freshId();
  }

  remember() {
    const { form: choices, comforts, attributes } = this;
    this.#store.write(this.#key, JSON.stringify({ choices, comforts, attributes }));
  }
}
