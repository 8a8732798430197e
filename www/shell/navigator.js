// Fetches screens, and hands each the services that it names and no others.

import { reloadPage } from "../site/reload.js";
import { explainFailure } from "../text/failure.js";
import { adoptStyles } from "../ui/styles.js";
import { SCREENS } from "./screens.js";

/** @import { Needs, ScreenModule, Services } from "../features/feature.js" */

export class Navigator {
  /** A screen gets the same host each time, and may keep things under it. @type {WeakMap<object, any>} */
  #hosts = new WeakMap();
  #services;

  /** @param {Services} services */
  constructor(services) {
    this.#services = services;
  }

  /**
   * Those services alone, each as it is when it is read.
   * @template {readonly (keyof Services)[]} const Names
   * @param {Names} needs @returns {Needs<Names>}
   */
  narrow(needs) {
    const getters = needs.map((name) => [name, { get: () => this.#services[name] }]);
    if (!this.#hosts.has(needs)) this.#hosts.set(needs, Object.create(null, Object.fromEntries(getters)));
    return this.#hosts.get(needs);
  }

  /** Fetches a module's styles. @param {ScreenModule} module */
  async prepare(module) {
    await adoptStyles(this.#services.root, ...(module.styles ?? []));
    return module;
  }

  /** @param {string} name @param {any} [argument] By default an empty object, in which a panel may keep its place. */
  go(name, argument = {}) {
    const entry = SCREENS[name];
    if (typeof entry !== "function") return void this.#show(entry, argument);
    return this.attempt(async () => this.#show(await this.prepare(await entry()), argument));
  }

  /** @param {ScreenModule} module @param {unknown} argument */
  #show({ needs, screen, run }, argument) {
    const host = this.narrow(needs);
    return screen ? this.#services.panels.open(() => screen(host, argument)) : run?.(host, argument);
  }

  /** Does something that may need a download, and says so if it fails. @param {() => Promise<unknown>} work */
  async attempt(work) {
    try {
      await work();
      this.#services.notices.hide("load");
    } catch (error) {
      this.complain(error);
    }
  }

  /** @param {unknown} error */
  complain(error) {
    this.#services.notices.show("load", (t) => explainFailure(t, error), { label: "button.reload", run: reloadPage });
  }
}
