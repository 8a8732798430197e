// The <marabunta-game> element: attributes in, events out.

import { ATTRIBUTES } from "./shell/attributes.js";
import { launch } from "./shell/launch.js";
import { applyStyles } from "./ui/styles.js";

/** A server that renders a page imports this too, and has no DOM. */
const Base = globalThis.HTMLElement ?? Object;

export class MarabuntaGame extends Base {
  static observedAttributes = ATTRIBUTES;
  /** Set by our own page, which opens links. @internal @type {import("./shell/launch.js").OwnPage | null} */
  static ownPage = null;

  #root = this.attachShadow({ mode: "open" });
  /** @type {import("./shell/assemble.js").Shell | null} */
  #shell = null;
  /** A record that was set before the element was ready. @type {unknown} */
  #early;
  /** @type {(() => void) | null} */
  #onConnected = null;
  /** Changes of attributes are taken one after another. @type {Promise<unknown>} */
  #settled;
  #ready;
  #ask = () => {};
  /** An element far down a page fetches the engine only when a script needs it. @type {Promise<void>} */
  #asked = new Promise((resolve) => (this.#ask = resolve));

  constructor() {
    super();
    // A script may have set `record` before the element was defined.
    if (Object.hasOwn(this, "record")) {
      const text = this.record;
      Reflect.deleteProperty(this, "record");
      this.record = text;
    }
    // The loader lends one until the element is defined.
    Reflect.deleteProperty(this, "ready");
    this.#ready = new Promise((resolve) => (this.#onConnected = () => resolve(undefined))).then(() => this.#start());
    // The element shows the cause itself, so a page need not listen.
    this.#settled = this.#ready.catch(() => {});
  }

  /** Resolves when the element can be used, and rejects with the cause when it cannot start. @returns {Promise<void>} */
  get ready() {
    this.#ask();
    return this.#ready;
  }

  async #start() {
    const shell = await launch(this, this.#root, {
      ownPage: MarabuntaGame.ownPage,
      earlyRecord: () => this.#early,
      asked: this.#asked,
    });
    this.#shell = shell;
    this.#early = undefined;
    shell.setConnected(this.isConnected);
  }

  /** The game as record text, without its seed; null with no game. @returns {string | null} */
  get record() {
    return this.#shell?.stage.main?.match.record ?? null;
  }

  /** Shows that game at its last move. A bad record throws and changes nothing. @param {string | null | undefined} text */
  set record(text) {
    // Frameworks set a property to one of these when they have no value for it.
    if (text == null) return;
    this.#ask();
    if (this.#shell) this.#shell.showRecord(text);
    else this.#early = text;
  }

  /**
   * Plays exactly that move.
   * @param {string} move @returns {import("../pkg/marabunta.js").GameEvent[]}
   */
  play(move) {
    const sitting = this.#shell?.stage.main;
    if (sitting) return sitting.script(move);
    throw Object.assign(new Error("there is no game: wait for `ready`, and set `record` or start one"), {
      code: "illegalMove",
      reason: "noGame",
    });
  }

  /** This device's seat in an online game, else null. @returns {import("../pkg/marabunta.js").Player | null} */
  get seat() {
    return this.#shell?.stage.main?.mode.own ?? null;
  }

  /** Opens an online game. @param {import("./net/game/offer.js").Wishes} [options] @returns {Promise<{ play: string, watch: string }>} */
  async invite(options = {}) {
    return (await this.#online()).invite(options);
  }

  /** Joins or watches one. @param {string} link @param {{ name?: string }} [options] */
  async join(link, options = {}) {
    return (await this.#online()).join(link, options);
  }

  async #online() {
    await this.ready;
    await this.#settled;
    return /** @type {import("./shell/assemble.js").Shell} */ (this.#shell).loadOnline();
  }

  /** @internal */
  connectedCallback() {
    this.#onConnected?.();
    this.#shell?.setConnected(true);
  }

  /** @internal */
  adoptedCallback() {
    applyStyles(this.#root);
  }

  /** @internal */
  disconnectedCallback() {
    this.#shell?.setConnected(false);
  }

  /** @internal @param {string} name @param {string | null} before @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    if (before !== after) this.#settled = this.#settled.then(() => this.#follow(name)).catch(reportError);
  }

  /** Everything inside is built on the place where it is stored, so another place builds it afresh. @param {string} name */
  async #follow(name) {
    if (!(await this.#shell?.attributeChanged(name)) || name !== "storage-key") return;
    this.#shell?.setConnected(false);
    this.#shell?.stage.main?.close();
    this.#shell = null;
    await this.#start();
  }
}

/** The script may be included twice. */
export function define() {
  if (globalThis.customElements && !customElements.get("marabunta-game"))
    customElements.define("marabunta-game", MarabuntaGame);
}
