// The door to online play, all the rest of which is fetched on demand.

import { explainFailure } from "../text/failure.js";

/** @import { Player } from "../../pkg/marabunta.js" */

export const needs = /** @type {const} */ (["stage", "notices", "go", "attempt", "ownPage", "linkPage"]);

export const loadOnline = () =>
  import("../features/online/index.js").catch((error) => {
    // A checkout lacks the libraries until scripts/build has bundled them.
    if (!import.meta.url.includes("/www/shell/")) throw error;
    const message = "online play is not built: run scripts/build, and reload";
    throw Object.assign(new Error(message), { code: "noOnline", reason: "onlineNotBuilt" });
  });

export class Online {
  /** Aborts when the element leaves the page. Null until it is first ready. @type {AbortSignal | null} */
  connection = null;
  /** Called when the attribute has changed. */
  onRelays = () => {};
  #host;
  #navigator;
  #element;

  /** @param {import("../features/feature.js").Needs<typeof needs>} host @param {import("./navigator.js").Navigator} navigator @param {HTMLElement} element */
  constructor(host, navigator, element) {
    this.#host = host;
    this.#navigator = navigator;
    this.#element = element;
  }

  /** The `relays` attribute. */
  get relays() {
    return this.#element.getAttribute("relays")?.trim() ?? "";
  }

  get offered() {
    return this.relays.toLowerCase() !== "off";
  }

  /** @returns {Player | null} */
  get seat() {
    const { name, state } = this.#host.stage.sitting?.mode ?? {};
    return name === "online" ? /** @type {{ seat: Player | null }} */ (state).seat : null;
  }

  async #desk() {
    const module = await loadOnline();
    await this.#navigator.prepare(module);
    return module.deskOf(this.#navigator.narrow(module.needs));
  }

  /** @param {import("../net/offer.js").Wishes} wishes */
  async invite(wishes) {
    return (await this.#desk()).invite(wishes);
  }

  /** @param {string} link @param {{ name?: string }} options */
  async join(link, options) {
    return (await this.#desk()).join(link, options);
  }

  /** Brings the stored online games up to date. */
  catchUp() {
    if (this.offered) void this.#host.attempt(async () => (await this.#desk()).followAll());
  }

  /** Follows the attribute, and says what is wrong with it. */
  async checkRelays() {
    const { notices, attempt } = this.#host;
    this.onRelays();
    notices.hide("relays");
    if (!this.relays || !this.offered) return;
    await attempt(async () => {
      const { fault } = (await import("../net/addresses.js")).sortRelays(this.relays, new URL(location.href));
      if (fault) notices.show("relays", (t) => explainFailure(t, fault));
    });
  }

  /** Opens an online link in the page's address. */
  followLink() {
    const { ownPage, linkPage, go } = this.#host;
    if (/^#o=/i.test(location.hash) && (ownPage || linkPage.pathname === location.pathname))
      go("playFriend", { link: location.hash });
  }
}
