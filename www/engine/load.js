// Loads each build of the engine, once for the whole page.

import { LIGHT, WHOLE } from "./builds.js";
import { isGentle } from "./levels.js";

/** @import { Build } from "./builds.js" */
/** @typedef {typeof import("../../pkg/marabunta.js")} Engine */

/** An error with a `reason` like the engine's. @param {string} reason @param {string} message @param {string} [detail] */
const failure = (reason, message, detail) => Object.assign(new Error(message), { reason, detail });

/** Every WebAssembly file starts with these bytes. */
const MAGIC = "0,97,115,109";

/** @param {URL} address */
async function compile(address) {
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

/**
 * Does some work once for each build. A failure is forgotten, since the network may come back.
 * @template T @param {Map<Build, Promise<T>>} done @param {Build} build @param {() => Promise<T>} work
 */
function once(done, build, work) {
  const result = done.get(build) ?? work().catch((error) => (done.delete(build), Promise.reject(error)));
  done.set(build, result);
  return result;
}

/** @type {Map<Build, Promise<WebAssembly.Module>>} */
const compiled = new Map();
/** @type {Map<Build, Promise<Engine>>} */
const loaded = new Map();

/** The build that a job needs. @param {import("./jobs.js").Job} job */
export const buildFor = (job) => (job.kind === "turn" && isGentle(job.level) ? LIGHT : WHOLE);

/** A compiled build, which a Worker is handed too. @param {Build} build */
export const compiledEngine = (build) => once(compiled, build, () => compile(build.address));

/** The page's own engine is the light one. @param {Build} [build] @param {WebAssembly.Module} [module] */
export const loadEngine = (build = LIGHT, module) =>
  once(loaded, build, async () => build.start(module ?? (await compiledEngine(build))));
