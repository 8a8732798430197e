// Undo and redo for a photo's place and pins, apart from the map's own.

/** @import { Photo } from "./photo.js" */
/** @typedef {Pick<Photo, "warp" | "pins">} Place */

export class PhotoHistory {
  #photo;
  #onTravel;
  /** @type {Place[]} */
  #places;
  #at = 0;

  /** @param {Photo} photo @param {() => void} onTravel */
  constructor(photo, onTravel) {
    this.#photo = photo;
    this.#onTravel = onTravel;
    this.#places = [this.#place()];
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#places.length - 1;
  }

  /** Makes a step of whatever has changed since the last. */
  note() {
    const place = this.#place();
    if (JSON.stringify(place) !== JSON.stringify(this.#places[this.#at]))
      this.#places.splice(++this.#at, Infinity, place);
  }

  undo() {
    return this.canUndo && this.#travel(-1);
  }

  redo() {
    return this.canRedo && this.#travel(1);
  }

  #place() {
    return { warp: this.#photo.warp, pins: [...this.#photo.pins] };
  }

  /** @param {number} by */
  #travel(by) {
    Object.assign(this.#photo, structuredClone(this.#places[(this.#at += by)]));
    this.#onTravel();
    return true;
  }
}
