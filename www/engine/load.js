// Loads the rules engine, once for the whole page.

/** @typedef {typeof import("../../pkg/marabunta.js")} Engine */

/** An error with a `reason` like the engine's. @param {string} reason @param {string} message @param {string} [detail] */
const failure = (reason, message, detail) => Object.assign(new Error(message), { reason, detail });

/** Every WebAssembly file starts with these bytes. */
const MAGIC = "0,97,115,109";

async function compile() {
  if (typeof WebAssembly !== "object") throw failure("noWasm", "WebAssembly is turned off in this browser");
  const address = new URL("../../pkg/marabunta_bg.wasm", import.meta.url);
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

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Promise<Engine> | undefined} */
let loaded;

/** The compiled engine, which a Worker is handed too. */
export const compiledEngine = () => (compiled ??= compile());

/** @param {Promise<WebAssembly.Module> | WebAssembly.Module} compiling */
async function instantiate(compiling) {
  const [module, { loadBundlerBuild }] = await Promise.all([compiling, import("./engine-bundler.js")]);
  const bundlerBuild = await loadBundlerBuild(module);
  if (bundlerBuild) return bundlerBuild;
  const engine = await import("../../pkg/marabunta.js");
  await engine.default({ module_or_path: module });
  return engine;
}

/** @param {WebAssembly.Module} [module] */
export const loadEngine = (module) => (loaded ??= instantiate(module ?? compiledEngine()));
