// The layers of one table. Each says what it wants, and none touches the table.

import { within } from "../play/listeners.js";
import { RANK, nothingLit } from "../table/scene.js";

/** @import { Sitting } from "../play/sitting.js" */
/** @import { Action, Scene, Slots, Status, Tap } from "../table/scene.js" */
/** @import { Words } from "../text/words.js" */

/**
 * The top layer that wants a slot gets it. Actions are merged by rank, and one hides those of its name beneath it.
 * @typedef {Omit<Slots, "actions"> & {
 *   actions?: MaybeAction[], status?: Status, speech?: string, focus?: HTMLElement }} Wants
 *   `speech` is said with the status. `focus` gets the keyboard when it is first asked for.
 */
/** @typedef {Action | false | null | undefined} MaybeAction */
/**
 * @typedef {object} Layer
 * @property {string} name It takes the place of the sitting's other layer of that name.
 * @property {keyof typeof TIERS} [tier] By default `opened`.
 * @property {() => unknown} [when] While this is false, it is as if the layer were not there.
 * @property {boolean} [modal] Nothing can be played under it, and it hides the layers beneath.
 * @property {boolean} [always] It also shows under a modal layer, and under a copy of its sitting.
 * @property {(scene: Scene, t: Words) => Scene} [scene] Gives a changed copy.
 * @property {(scene: Scene, t: Words) => Wants | void} [wants] It is given the finished scene, at every drawing.
 * @property {(tap: Tap, scene: Scene) => boolean} [tap] Says whether it took the tap. The top layer is asked first.
 * @property {(event: KeyboardEvent) => boolean} [key] The same for a key.
 */

/** From the bottom: playing the game, what comes with a game, what a player has opened, and what stops all else. Within one, the latest is on top. */
const TIERS = { play: 0, game: 1, opened: 2, urgent: 3 };

/** @param {Action} action */
const rankOf = ({ main, name, rank = RANK.usual }) => (main ? -1 : name === "close" ? 0 : rank);

/** The most important first, with one of each name and one main one. @param {MaybeAction[]} wanted The top layer's first. */
export function ranked(wanted) {
  const all = wanted.flatMap((action) => action || []);
  // One that hides another takes its place, so that no button moves under a finger.
  const names = [...new Set(all.map(({ name }) => name).reverse())].reverse();
  const distinct = names.flatMap((name) => all.find((action) => action.name === name) ?? []);
  const main = all.find((action) => action.main && distinct.includes(action));
  const demoted = distinct.map((action) =>
    action.main && action !== main ? { ...action, main: false, rank: RANK.high } : action,
  );
  return demoted.sort((a, b) => rankOf(a) - rankOf(b));
}

export class Layers {
  /** From the bottom. @type {{ sitting: Sitting, layer: Layer, stay: AbortController }[]} */
  #all = [];
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Gives the controller that closes the layer. It also closes with its sitting, and when the signal aborts.
   * @param {Sitting} sitting @param {Layer} layer @param {AbortSignal} [signal]
   */
  add(sitting, layer, signal = sitting.signal) {
    const stay = within(signal);
    if (sitting.signal.aborted) stay.abort();
    if (stay.signal.aborted) return stay;
    this.find(sitting, layer.name)?.abort();
    sitting.signal.addEventListener("abort", () => stay.abort(), { signal: stay.signal });
    this.#all.push({ sitting, layer, stay });
    this.#all.sort((a, b) => TIERS[a.layer.tier ?? "opened"] - TIERS[b.layer.tier ?? "opened"]);
    stay.signal.addEventListener("abort", () => {
      this.#all = this.#all.filter((each) => each.stay !== stay);
      this.#onChange();
    });
    this.#onChange();
    return stay;
  }

  /** The controller of a layer that is open. @param {Sitting} sitting @param {string} name */
  find(sitting, name) {
    return this.#all.find((each) => each.sitting === sitting && each.layer.name === name)?.stay;
  }

  /** The layers that show with this sitting in front, the top one first. @param {Sitting | null} front */
  #showing(front) {
    const layers = this.#all
      .filter(({ sitting, layer }) => sitting === front || (layer.always && sitting === front?.original))
      .map(({ layer }) => layer)
      .filter(({ when }) => !when || when())
      .reverse();
    const modal = layers.findIndex((layer) => layer.modal);
    return layers.filter((layer, depth) => modal < 0 || depth <= modal || layer.always);
  }

  /** What the table is to show. @param {Sitting | null} front @param {Scene} bare @param {Words} t */
  resolve(front, bare, t) {
    const layers = this.#showing(front);
    const isModal = layers.some((layer) => layer.modal);
    const start = isModal ? { ...bare, active: false, lit: nothingLit(), selected: [], primary: null } : bare;
    const scene = layers.reduceRight((below, layer) => layer.scene?.(below, t) ?? below, start);
    const wants = layers.map((layer) => layer.wants?.(scene, t) ?? {});
    /** @type {Wants} */
    const top = Object.fromEntries(
      wants
        .flatMap(Object.entries)
        .reverse()
        .filter(([, value]) => value),
    );
    const { status, focus, speech, ...slots } = top;
    return {
      layers,
      scene: status ? { ...scene, prompt: status } : scene,
      slots: { ...slots, actions: ranked(wants.flatMap(({ actions = [] }) => actions)) },
      speech: speech ?? status?.note ?? "",
      focus,
    };
  }
}
