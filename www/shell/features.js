// Makes each feature's instance when it is first needed, and gathers the features' routes and entries.

/** @import { Go, Hooks, Manifest, Places, Services } from "../features/feature.js" */
/** @import { Sitting } from "../play/sitting.js" */
/** @typedef {Manifest<any, any>} AnyManifest */

export class Features {
  /** @type {Map<AnyManifest, any>} */
  #instances = new Map();
  #manifests;
  #parts;
  /** @type {Go} */
  go;

  /**
   * @param {readonly AnyManifest[]} manifests
   * @param {{ services(): Services, adoptStyles(styles: URL[]): Promise<void>, showFetching(work: Promise<unknown>): void, attempt(work: () => unknown): Promise<void> }} parts
   */
  constructor(manifests, parts) {
    this.#manifests = manifests;
    this.#parts = parts;
    const routes = manifests.flatMap((manifest) =>
      (manifest.routes ?? []).map((name) => [
        name,
        (/** @type {unknown[]} */ ...given) => this.#attempt(manifest, (instance) => instance[name](...given)),
      ]),
    );
    this.go = Object.fromEntries(routes);
  }

  /**
   * The instance of a feature that needs no download, or no more.
   * @template Routes, More
   * @param {Manifest<Routes, More>} manifest @returns {(Routes & More & Hooks) | undefined}
   */
  get(manifest) {
    if (manifest.create) this.#make(manifest, manifest.create);
    return this.#instances.get(manifest);
  }

  /**
   * The instance of any feature. It rejects if the feature cannot be fetched.
   * @template Routes, More
   * @param {Manifest<Routes, More>} manifest @returns {Promise<Routes & More & Hooks>}
   */
  async load(manifest) {
    if (!this.get(manifest) && manifest.load) {
      const [{ create }] = await Promise.all([manifest.load(), this.#parts.adoptStyles(manifest.styles ?? [])]);
      this.#make(manifest, create);
    }
    return this.#instances.get(manifest);
  }

  /** @param {AnyManifest} manifest @param {(services: Services) => unknown} create */
  #make(manifest, create) {
    if (!this.#instances.has(manifest)) this.#instances.set(manifest, create(this.#parts.services()));
  }

  /** Does the work before it returns, unless the feature has to be fetched. @param {AnyManifest} manifest @param {(instance: any) => unknown} work */
  #attempt(manifest, work) {
    return this.#parts.attempt(() => {
      const instance = this.get(manifest);
      if (instance) return work(instance);
      const loading = this.load(manifest);
      this.#parts.showFetching(loading);
      return loading.then(work);
    });
  }

  /** The feature that makes a mode, if this release has one. @param {string} name */
  withMode(name) {
    return this.#manifests.find(({ mode }) => mode === name);
  }

  /**
   * What the features offer for a list now, in the features' order.
   * @template {keyof Places} Place
   * @param {Place} place @param {Places[Place]["about"]} about @returns {Exclude<Places[Place]["entry"], false | null | undefined>[]}
   */
  entries(place, about) {
    const sources = this.#manifests.flatMap((manifest) => [manifest, this.#instances.get(manifest)]);
    return sources.flatMap((source) => source?.entries?.[place]?.(this.#parts.services(), about) ?? []).filter(Boolean);
  }

  /**
   * What each manifest declares under a key.
   * @template {"upNext" | "gameState" | "backup"} Key
   * @param {Key} key @returns {NonNullable<AnyManifest[Key]>[]}
   */
  declared(key) {
    return this.#manifests.map((manifest) => manifest[key]).filter((value) => value !== undefined);
  }

  /** Tells the features that want it of a sitting that has come on the table. @param {Sitting} sitting */
  attend(sitting) {
    for (const manifest of this.#manifests) {
      if (manifest.mode !== sitting.mode.name && !manifest.attends?.(sitting)) continue;
      void this.#attempt(manifest, (instance) => sitting.signal.aborted || instance.attend?.(sitting));
    }
  }

  /** The element has entered a page. @param {AbortSignal} signal Aborts when it leaves. */
  start(signal) {
    for (const manifest of this.#manifests) manifest.start?.(this.#parts.services(), signal);
  }
}
