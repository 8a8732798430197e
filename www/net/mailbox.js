// One game at one relay: it hears the game's events, and gives the relay any that it lacks.

import { KIND } from "./relays/cipher.js";
import { PATIENCE_MS, refusal } from "./relay.js";

/** @import { Signed } from "./relays/cipher.js" */
/** @import { Trouble } from "./relay.js" */
/**
 * @typedef {object} Owner
 * @property {string[]} authors Whose events to hear.
 * @property {Signed[]} events Those that every relay should hold.
 * @property {(event: unknown) => void} heard
 * @property {() => void} mailChanged
 */

/** How often a quiet relay is asked again, which finds a dead socket, a lost event and a wiped store. */
const ASK_AGAIN_MS = 30_000;
/** Mostly it is asked for a few events of each author, and every so often for all: "newest" goes by their clocks. */
const ASK = { few: 2, all: 500, allEvery: 10 };
const RESEND_MS = { first: 2000, most: 60_000 };

export class Mailbox {
  /** Whether the relay has given all that it has, and is listening. */
  live = false;
  /** The ids that the relay is known to hold. @type {Set<string>} */
  holds = new Set();
  /** Why it will not take an event. @type {Trouble | null} */
  refusing = null;
  /** Why it will not be asked. @type {Trouble | null} */
  #closed = null;
  /** The ids that it has shown or taken since it was last asked. @type {Set<string>} */
  #shown = new Set();
  /** The events on their way, or waiting to be tried again, each with its timer. @type {Map<string, () => void>} */
  #sending = new Map();
  #subscription = "";
  #asked = 0;
  #wait = RESEND_MS.first;
  #cancel = () => {};
  #line;
  #owner;

  /** @param {import("./world.js").Line} line @param {import("./relay.js").Relay} relay @param {Owner} owner */
  constructor(line, relay, owner) {
    this.#line = line;
    this.relay = relay;
    this.#owner = owner;
  }

  /** Why it is not live; null while the first try is under way. */
  get trouble() {
    return this.live ? null : (this.#closed ?? this.relay.trouble);
  }

  opened() {
    this.#asked = 0;
    this.#ask();
  }

  /** There is no `since`: a device whose clock is slow dates a new turn before an old one. */
  #ask() {
    this.#unsubscribe();
    this.#subscription = this.relay.freshId();
    this.#shown = new Set();
    const limit = this.#asked++ % ASK.allEvery ? ASK.few : ASK.all;
    this.#cancel = this.#line.later(PATIENCE_MS, () => this.relay.timedOut());
    const filters = this.#owner.authors.map((author) => ({ kinds: [KIND], authors: [author], limit }));
    this.relay.say("REQ", this.#subscription, ...filters);
  }

  #unsubscribe() {
    this.#cancel();
    if (this.#subscription) this.relay.say("CLOSE", this.#subscription);
    this.#subscription = "";
  }

  #stop() {
    this.#unsubscribe();
    for (const cancel of this.#sending.values()) cancel();
    this.#sending.clear();
    this.live = false;
  }

  dropped() {
    this.#stop();
    this.#closed = this.refusing = null;
    this.holds = new Set();
    this.#owner.mailChanged();
  }

  close() {
    this.#stop();
    this.relay.remove(this);
  }

  /** @param {Signed} event */
  send(event) {
    if (!this.relay.open || this.holds.has(event.id) || this.#sending.has(event.id)) return;
    const cancel = this.#line.later(PATIENCE_MS, () => this.relay.timedOut());
    this.#sending.set(event.id, cancel);
    this.relay.say("EVENT", event);
  }

  /** @param {any[]} message */
  heard([type, id, value, said]) {
    if (type === "OK" && this.#sending.has(id)) this.#answered(id, value === true || /^duplicate/.test(said), said);
    if (!this.#subscription || id !== this.#subscription) return;
    if (type === "EVENT") this.#heardEvent(value);
    if (type === "EOSE") this.#caughtUp();
    if (type === "CLOSED") this.#turnedAway(value);
  }

  /** @param {any} event */
  #heardEvent(event) {
    this.#owner.heard(event);
    const held = this.#owner.events.find(({ id, sig }) => id === event?.id && sig === event.sig);
    if (held) this.#confirm(held.id);
  }

  /** @param {string} id */
  #confirm(id) {
    this.#shown.add(id);
    if (this.holds.has(id)) return;
    this.holds.add(id);
    this.#owner.mailChanged();
  }

  #caughtUp() {
    this.#cancel();
    this.#cancel = this.#line.later(ASK_AGAIN_MS, () => this.#ask());
    this.relay.works();
    this.live = true;
    this.#closed = null;
    this.holds = new Set(this.#shown);
    for (const event of this.#owner.events) this.send(event);
    this.#owner.mailChanged();
  }

  /** @param {unknown} said */
  #turnedAway(said) {
    this.#cancel();
    this.#cancel = this.#line.later(this.#backOff(), () => this.opened());
    this.live = false;
    this.#closed = refusal(said);
    this.#subscription = "";
    this.#owner.mailChanged();
  }

  /** @param {string} id @param {boolean} taken @param {unknown} said */
  #answered(id, taken, said) {
    this.#sending.get(id)?.();
    this.#sending.delete(id);
    this.refusing = taken ? null : refusal(said);
    if (taken) {
      this.#wait = RESEND_MS.first;
      return this.#confirm(id);
    }
    const again = () => {
      this.#sending.delete(id);
      for (const event of this.#owner.events) if (event.id === id) this.send(event);
    };
    this.#sending.set(id, this.#line.later(this.#backOff(), again));
    this.#owner.mailChanged();
  }

  #backOff() {
    const wait = this.#wait;
    this.#wait = Math.min(wait * 2, RESEND_MS.most);
    return wait;
  }
}
