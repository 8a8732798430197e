// A play that the coach suggests, marked on the table and followed step by step, in any order that gets there.

import { within } from "../play/listeners.js";
import { firstAction } from "../play/seats.js";
import { nameItem } from "../table/describe.js";

/** @import { GameEvent, View } from "../../pkg/marabunta.js" */
/** @import { BotWorker } from "../engine/bot-worker.js" */
/** @import { Match } from "../play/match.js" */
/** @import { Sitting } from "../play/sitting.js" */
/** @import { Scene, Tap } from "../table/scene.js" */
/** @import { Words } from "../text/words.js" */

/** What some moves would bring about. @param {Match} match @param {string[]} moves @param {number} [at] */
export const eventsOf = (match, moves, at = match.view.moves) =>
  match.trying(moves, (game) => game.history(at), at).flatMap((move) => move.events);

/** The one thing to tap next for these events to happen. @param {GameEvent[]} events @param {Scene} scene @returns {Tap} */
export function nextTap(events, { selected, lower }) {
  for (const [index, event] of events.entries()) {
    switch (event.kind) {
      case "split": {
        // The groups may lie in either band, so the dice move to wherever the tile is.
        const misplaced = [...event.withTile, ...event.rest].find(
          (item) => event.withTile.includes(item) !== (lower.has(item) === lower.has("tile")),
        );
        return misplaced ? { on: "item", item: misplaced } : { on: "button", name: "primary" };
      }
      case "take":
        return { on: "band", band: Number(lower.has(event.items[0])) };
      case "use":
      case "copy":
        if (selected[index] !== event.item) return { on: "item", item: event.item };
        break;
      case "write":
      case "cross":
        return { on: "cell", cell: event.cell };
      case "totem":
        return { on: "leaf", region: event.region };
      case "crate":
        return { on: "group", player: event.player, group: event.group };
      default:
        return { on: "button", name: "primary" };
    }
  }
  return { on: "button", name: "primary" };
}

/** @param {Words} t @param {GameEvent[]} events @param {Scene} scene */
export function nextInWords(t, events, scene) {
  const { view } = scene;
  const tap = nextTap(events, scene);
  const step = events.find(({ kind }) => kind !== "use" && kind !== "copy") ?? events[0];
  const item = tap.on === "item" && view.items.find(({ name }) => name === tap.item);
  if (item && view.phase === "resolve") return t("next.item", { item: nameItem(t, item) });
  switch (step.kind) {
    case "split":
      return t(item ? "next.move" : "next.split");
    case "write":
      return t(step.anthill ? "next.anthill" : "next.write", { value: step.value });
    default:
      return t(`next.${step.kind}`);
  }
}

/** It keeps track of what is left of a play, through other orders and through Undo. */
export class Suggestion {
  /** What is left after each list of moves played since `at`. Null is the wrong way. @type {Map<string, string[] | null>} */
  #routes = new Map();
  /** The events still to come. There are none when the play is made, or the game has parted from it. @type {GameEvent[]} */
  events = [];
  /** The moves of the next action, and their events. @type {{ moves: string[], events: GameEvent[] }} */
  step = { moves: [], events: [] };
  /** The position that these are for. For a moment after a move, it is not yet the game's. @type {View | null} */
  view = null;
  #sitting;
  #bot;
  #stay;
  #onChange;

  /**
   * @param {Sitting} sitting @param {string[]} moves From the position that the game is in. @param {Pick<BotWorker, "ask">} bot
   * @param {AbortSignal} signal @param {() => void} onChange
   */
  constructor(sitting, moves, bot, signal, onChange) {
    this.at = sitting.match.view.moves;
    this.moves = moves;
    this.#sitting = sitting;
    this.#bot = bot;
    this.#stay = within(signal);
    this.#onChange = onChange;
    this.#routes.set("", moves);
    sitting.match.subscribe(({ kind }) => void (kind !== "details" && this.#follow()), this.signal);
    this.#show(moves);
  }

  /** Aborts once no Undo can bring the suggestion back. */
  get signal() {
    return this.#stay.signal;
  }

  async #follow() {
    const { match } = this.#sitting;
    const steps = match.view.moves < this.at ? null : match.game.history(this.at);
    if (!steps || steps.some(({ kind }) => kind === "roll")) return this.#stay.abort();
    const played = steps.map(({ text }) => text);
    const handedOver = match.view.result || steps.some(({ endsTurn }) => endsTurn);
    const known = handedOver ? null : this.#recall(played);
    if (known !== undefined) return this.#show(known);
    // The marks stay for the moment that this takes, so that they do not blink.
    const { view, record } = match;
    const job = /** @type {const} */ ({ kind: "route", record, at: this.at, moves: this.moves });
    const left = await this.#bot.ask(job, { signal: this.signal }).catch(() => null);
    this.#routes.set(played.join(), left);
    if (!this.signal.aborted && match.view === view) this.#show(left);
    else if (!this.signal.aborted) await this.#follow();
  }

  /** @param {string[]} played */
  #recall(played) {
    for (let count = played.length; count >= 0; count--) {
      const left = this.#routes.get(played.slice(0, count).join());
      const since = played.slice(count);
      if (left === null) return null;
      if (left && since.every((move, index) => move === left[index])) return left.slice(since.length);
    }
    return undefined;
  }

  /** @param {string[] | null} left */
  #show(left) {
    const { match, turn } = this.#sitting;
    this.events = left ? eventsOf(match, left) : [];
    const moves = left?.length ? firstAction(match, left) : [];
    this.step = { moves, events: eventsOf(match, moves) };
    this.view = match.view;
    if (left && match.view.phase === "resolve") turn.follow(left);
    this.#onChange();
  }
}
