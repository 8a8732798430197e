// Bundles www/ and pkg/ into one flat folder of minified files.
import { readFile } from "node:fs/promises";
import { basename, extname, resolve } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";
import { Sources } from "./sources.js";
import { splitTexts } from "./texts.js";

/** @typedef {Map<string, Uint8Array>} Files by path */
/** @typedef {{ source: string, needs: string[], onDemand: string[] }} Chunk what a script is made from and what it loads */
/** @typedef {{ files: Files, chunks: Map<string, Chunk> }} Bundle */
/**
 * @typedef {object} Plan
 * @property {string} pkg the folder that wasm-pack wrote
 * @property {import("./texts.js").Language[]} languages
 * @property {(page: string) => string} pageUrl code for the URL of one of our pages
 * @property {string[]} [atTop] the files besides pages that lie beside them, and not in the bundle
 * @property {string} [styleSuffix] added to the name of a fetched style sheet
 */

/** @satisfies {import("esbuild").BuildOptions} */
const OPTIONS = {
  bundle: true,
  minify: true,
  format: "esm",
  // Escapes, not UTF-8, would cost size; a module is read as UTF-8 whatever the server says.
  charset: "utf8",
  target: ["es2022", "safari16.4", "firefox115", "chrome111"],
  tsconfigRaw: {},
  outdir: "out",
  write: false,
  metafile: true,
  logLevel: "warning",
};

/** One script or style sheet with all that it imports. @param {string} source @param {import("esbuild").BuildOptions} [more] */
export async function bundleWhole(source, more) {
  const { outputFiles } = await build({ ...OPTIONS, ...more, entryPoints: [source], write: false });
  return outputFiles[0].contents;
}

/** @param {string[]} paths several only for style sheets @param {import("esbuild").Plugin[]} plugins */
async function buildAsset(paths, plugins) {
  if (![".js", ".css"].includes(extname(paths[0]))) return readFile(paths[0]);
  return Buffer.concat(await Promise.all(paths.map((path) => bundleWhole(path, { plugins }))));
}

/**
 * @param {Record<string, string>} entryPoints sources by output name
 * @param {Plan} plan
 * @returns {Promise<Bundle>}
 */
export async function bundle(entryPoints, plan) {
  const sources = new Sources(plan);
  const plugins = [splitTexts(plan.languages), sources.plugin];
  const result = await build({ ...OPTIONS, entryPoints, splitting: true, plugins });
  /** @type {Files} */
  const files = new Map();
  for (const { path, text } of result.outputFiles) {
    // Terser's choice of short names gzips about 2% smaller than esbuild's.
    const { code = text } = await minify(text, { module: true, compress: false });
    files.set(basename(path), Buffer.from(code));
  }
  for (const [name, paths] of sources.assets) {
    // A Worker that is an entry point is there already, and shares the engine's chunk with the page.
    if (!files.has(name)) files.set(name, await buildAsset(paths, plugins));
  }

  const chunks = new Map();
  for (const [path, { entryPoint, imports, inputs }] of Object.entries(result.metafile.outputs)) {
    const imported = (/** @type {string} */ how) =>
      imports.filter(({ kind }) => kind === how).map(({ path }) => basename(path));
    const needs = [
      ...imported("import-statement"),
      ...Object.keys(inputs).flatMap((input) => sources.named.get(resolve(input)) ?? []),
    ];
    chunks.set(basename(path), { source: entryPoint ?? "", needs, onDemand: imported("dynamic-import") });
  }
  return { files, chunks };
}

/**
 * The files that loading `entry` brings in.
 * @param {Bundle} bundled
 * @param {string} entry
 * @param {(source: string) => boolean} [follow] which on-demand modules to count
 */
export function reachable({ chunks }, entry, follow = () => false) {
  const names = new Set([entry]);
  for (const name of names) {
    const { needs = [], onDemand = [] } = chunks.get(name) ?? {};
    for (const next of [...needs, ...onDemand.filter((each) => follow(chunks.get(each)?.source ?? ""))])
      names.add(next);
  }
  return [...names];
}
