// Loads the engine, once for the whole page.

import { loadBundlerBuild } from "./engine-bundler.js";

/** @typedef {typeof import("../../pkg/marabunta.js")} Engine */

/** An error with a `reason` like the engine's. @param {string} reason @param {string} message @param {string} [detail] */
const failure = (reason, message, detail) => Object.assign(new Error(message), { reason, detail });

/** Every WebAssembly file starts with these bytes. */
const MAGIC = "0,97,115,109";

async function compile() {
  const address = new URL("../../pkg/marabunta_bg.wasm", import.meta.url);
  if (typeof WebAssembly !== "object") throw failure("noWasm", "WebAssembly is turned off in this browser");
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) {
    const text = `${address.href} (${response?.status ?? "–"})`;
    throw failure("engineMissing", `the engine could not be fetched: ${text}`, text);
  }
  // Bytes rather than a stream, so that the server's Content-Type does not matter.
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes.subarray(0, 4).join() !== MAGIC)
    throw failure("engineNotWasm", `${address.href} is not WebAssembly`, address.href);
  return WebAssembly.compile(bytes).catch((error) => {
    throw failure("engineRefused", `the browser refused the engine: ${error.message}`, error.message);
  });
}

/** @param {WebAssembly.Module} [given] The page's compiled engine, which a Worker is handed. @returns {Promise<Engine>} */
async function start(given) {
  const compiling = given ?? compiledEngine();
  const bundlerBuild = import.meta.bundled ? null : await loadBundlerBuild(await compiling);
  if (bundlerBuild) return bundlerBuild;
  const [engine, module] = await Promise.all([import("../../pkg/marabunta.js"), compiling]);
  await engine.default({ module_or_path: module });
  return engine;
}

/**
 * Makes a function that does its work once. A failure is forgotten, since the network may come back.
 * @template {unknown[]} Given
 * @template Result
 * @param {(...given: Given) => Promise<Result>} work
 * @returns {(...given: Given) => Promise<Result>}
 */
function once(work) {
  /** @type {Promise<Result> | null} */
  let result = null;
  return (...given) => {
    result ??= work(...given).catch((error) => {
      result = null;
      throw error;
    });
    return result;
  };
}

export const compiledEngine = once(compile);
export const loadEngine = once(start);
