// A bare `wasm-pack build` makes the bundler target, which a browser cannot import. Its .wasm is the
// same, so it is wired up here by hand. The names are wasm-bindgen's, whose version is pinned.

/**
 * The engine, or null if pkg/ holds the web target.
 * @param {WebAssembly.Module} module @returns {Promise<import("./load.js").Engine | null>}
 */
export async function loadBundlerBuild(module) {
  const folder = import.meta.resolve("../../pkg/");
  // marabunta_bg.js proves nothing: a later build for the web leaves it behind.
  const entry = await (await fetch(`${folder}marabunta.js`)).text();
  if (!entry.includes("__wbg_set_wasm")) return null;
  const glue = await import(`${folder}marabunta_bg.js`);
  const { exports } = await WebAssembly.instantiate(module, { "./marabunta_bg.js": glue });
  glue.__wbg_set_wasm(exports);
  if (typeof exports.__wbindgen_start === "function") exports.__wbindgen_start();
  return glue;
}
