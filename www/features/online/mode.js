// A game on two devices. The online game holds the signed truth. The match follows it at a pace that can be watched, and runs
// ahead of it only by the turn that the person here has not sent yet.

import { illegalMove } from "../../net/faults.js";
import { inCommon } from "../../net/game/standing.js";
import { NOTHING_ALLOWED } from "../../play/mode.js";
import { PersonSeat, firstAction } from "../../play/seats.js";
import { metaOf, summaryOf } from "./listing.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { OnlineGame } from "../../net/game/online-game.js" */
/** @import { Match } from "../../play/match.js" */
/** @import { Seat } from "../../play/seats.js" */
/** @import { Mode } from "../../play/mode.js" */
/** @import { Sitting } from "../../play/sitting.js" */

/** The pause between two actions of the other player. The first of a turn is shown at once. */
export const ACTION_MS = 700;

/** @param {import("../../../pkg/marabunta.js").PlayedMove} step */
const endsTurn = (step) => step.endsTurn;

/** @implements {Mode} */
export class OnlineMode {
  name = "online";
  saving = /** @type {const} */ ("shared");
  isGame = true;
  #person = new PersonSeat({ handsOver: false });
  /** Makes the seat that has been asked think again. */
  #rouse = () => {};
  #hurried = false;
  #shownAt = -Infinity;
  /** Whether the signed game and the match are being changed together. */
  #busy = false;
  #match;
  #time;
  #connect;

  /** @type {Seat} */
  #here = { kind: "person", act: (_, signal) => this.#actHere(signal), answer: (moves) => this.#person.answer(moves) };
  /** @type {Seat} */
  #elsewhere = {
    kind: "elsewhere",
    act: (_, signal) => this.#actElsewhere(signal),
    hurry: () => {
      this.#hurried = this.unshown.length > 0;
      this.#rouse();
    },
  };

  /** @param {Match} match @param {OnlineGame} game @param {import("../../play/time.js").Time} time @param {() => void} connect */
  constructor(match, game, time, connect) {
    this.#match = match;
    this.#time = time;
    this.#connect = connect;
    this.game = game;
    this.isTimed = game.offer.clock !== null;
    this.#follow();
  }

  get own() {
    return this.game.seat ?? undefined;
  }

  /** @returns {Mode["allows"]} */
  get allows() {
    const { seat, ledger } = this.game;
    return { ...NOTHING_ALLOWED, undo: seat ? "turn" : "none", pencil: true, resign: Boolean(seat && ledger.guest) };
  }

  get state() {
    return summaryOf(this.game);
  }

  /** This device's own seat is played from elsewhere too, while a turn from its other device is being shown. */
  get seats() {
    const { game } = this;
    const free = this.#match.view.toMove !== game.seat || (game.myMove && !this.unshown.length);
    const seat = (/** @type {Player} */ player) => (player === game.seat && free ? this.#here : this.#elsewhere);
    return { red: seat("red"), blue: seat("blue") };
  }

  get #isHere() {
    return this.seats[this.#match.view.toMove ?? "red"] === this.#here;
  }

  /** @returns {string[]} */
  get #played() {
    return JSON.parse(this.#match.record).moves;
  }

  /** The moves that have arrived and are not on the table yet. */
  get unshown() {
    return this.game.moves.slice(this.#match.view.moves);
  }

  /** @param {Sitting} sitting @param {AbortSignal} signal */
  start(sitting, signal) {
    const standing = () => JSON.stringify([this.state, this.game.ledger.toMove === null]);
    let before = standing();
    const follow = () => {
      if (this.#busy) return;
      this.#follow();
      if (before !== standing()) sitting.touch();
      before = standing();
      this.#rouse();
    };
    this.game.subscribe(follow, signal);
    this.#connect();
  }

  /** Takes back what the signed game does not bear out, and skips all but the last turn of what is new. @param {boolean} [all] */
  #follow(all) {
    const { game } = this;
    const match = this.#match;
    const [names, { claimed }] = [game.names, metaOf(game)];
    if (names.red !== match.view.names.red || names.blue !== match.view.names.blue) match.rename(names);
    if (claimed !== match.meta.claimed) match.annotate("claimed", claimed);
    const agreed = inCommon(this.#played, game.moves);
    if (agreed < match.view.moves) {
      const steps = match.game.history(agreed);
      const unsent = game.myMove && agreed === game.moves.length && !steps.some(endsTurn);
      // After a handover, the roll that was due is another.
      if (!unsent || (steps[0].kind === "roll" && steps[0].text !== game.roll())) match.rewind(agreed);
    }
    const { unshown } = this;
    if (!unshown.length) return;
    const steps = match.trying(unshown, (trial) => trial.history(match.view.moves));
    const skipped = all || game.ledger.ending ? steps.length : steps.slice(0, -1).findLastIndex(endsTurn) + 1;
    if (skipped) match.submit(null, match.view.moves, unshown.slice(0, skipped));
  }

  /** An empty answer has the sitting ask again. @param {AbortSignal} signal @returns {Promise<string[]>} */
  async #actElsewhere(signal) {
    while (!signal.aborted && !this.#isHere) {
      const { unshown } = this;
      const wait = this.#hurried ? 0 : this.#shownAt + ACTION_MS - this.#time.now();
      if (unshown.length && (wait <= 0 || wait > ACTION_MS)) return this.#nextAction(unshown);
      let cancel = () => {};
      await new Promise((resolve) => {
        this.#rouse = () => resolve(undefined);
        if (unshown.length) cancel = this.#time.after(wait, this.#rouse);
      });
      cancel();
    }
    return [];
  }

  /** @param {string[]} unshown */
  #nextAction(unshown) {
    const action = firstAction(this.#match, unshown);
    // A turn's `end` shows nothing, so it comes with the action before it.
    if (unshown[action.length] === "end") action.push("end");
    const more = action.length < unshown.length;
    this.#shownAt = more ? this.#time.now() : -Infinity;
    this.#hurried &&= more;
    return action;
  }

  /** @param {AbortSignal} signal @returns {Promise<string[]>} */
  async #actHere(signal) {
    this.#hurried = false;
    this.#rouse = () => void (this.#isHere || this.#person.answer([]));
    const moves = await this.#person.act(this.#match, signal);
    try {
      if (moves.length && !signal.aborted) this.#play(this.game.seat, moves);
    } catch (error) {
      // The time ran out, or another tab moved first. The table shows that.
      if (/** @type {{ code?: string }} */ (error).code !== "illegalMove") throw error;
    }
    return [];
  }

  /** Plays this device's moves. If they finish its turn, that is signed and stored first. @param {Player | null} by @param {string[]} given */
  #play(by, given) {
    const { game } = this;
    const match = this.#match;
    const at = match.view.moves;
    const moves = given.map((move) => (move === "roll" ? game.roll() : move));
    const steps = match.trying(moves, (trial) => trial.history(at));
    if (steps.some(endsTurn)) {
      const from = game.moves.length;
      this.#together(() => game.send(from, [...this.#played.slice(from), ...steps.map(({ text }) => text)]));
    }
    return match.submit(by, at, moves);
  }

  /** @param {() => void} change */
  #together(change) {
    this.#busy = true;
    try {
      change();
    } catch (error) {
      this.#follow();
      this.#rouse();
      throw error;
    } finally {
      this.#busy = false;
    }
  }

  /** The element's `play`. @param {string} move */
  script(move) {
    const { game } = this;
    const match = this.#match;
    // The engine is asked first, so that what is no move at all keeps its own error.
    const tried = (/** @type {string[]} */ before) =>
      match.trying([...before, move], (trial) => trial.history(match.view.moves + before.length)[0]);
    const { text, kind, events } = tried(this.unshown);
    const [word, player] = text.split(" ");
    if (word === "resign" || word === "timeout") {
      if (word === "resign" && player !== game.seat) throw game.refusal();
      game.end(player === game.seat ? word : "claim");
      this.#follow(true);
      return events;
    }
    if (!game.myMove) throw game.refusal();
    if (kind === "roll" && /\s/.test(move.trim()))
      throw illegalMove("agreedDice", "online, the dice are agreed: play a bare `roll`");
    this.#follow(true);
    return this.#play(null, [kind === "roll" ? "roll" : text])[0].events;
  }
}
