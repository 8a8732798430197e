// Where the engine's two builds come from. The light one has the rules and the gentle levels; the whole one adds
// the other levels, the coach and the puzzles. A checkout uses the whole one for both, so that a bare
// `wasm-pack build` is enough. A bundle gets its own text for this file, from scripts/dist/sources.js.

import { loadBundlerBuild } from "./engine-bundler.js";

/** @typedef {{ address: URL, start: (module: WebAssembly.Module) => Promise<import("./load.js").Engine> }} Build */

/** @type {Build} */
export const WHOLE = {
  address: new URL("../../pkg/marabunta_bg.wasm", import.meta.url),
  async start(module) {
    const bundlerBuild = await loadBundlerBuild(module);
    if (bundlerBuild) return bundlerBuild;
    const engine = await import("../../pkg/marabunta.js");
    await engine.default({ module_or_path: module });
    return engine;
  },
};

export const LIGHT = WHOLE;
