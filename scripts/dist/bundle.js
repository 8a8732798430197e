// Bundles www/ and pkg/ into one flat folder of minified files.
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { build } from "esbuild";
import { rolldown } from "rolldown";
import { Assets } from "./assets.js";

/** @typedef {Map<string, Uint8Array>} Files by path */
/** @typedef {{ files: Files, chunks: Map<string, import("rolldown").OutputChunk> }} Bundle */
/**
 * @typedef {object} Plan
 * @property {string} pkg the folder that wasm-pack wrote
 * @property {(page: string) => string} pageUrl code for the URL of one of our pages
 * @property {string[]} [atTop] the files besides pages that lie beside them, and not in the bundle
 * @property {string} [styleSuffix] added to the name of a fetched style sheet
 */

const TARGET = ["es2022", "safari16.4", "firefox115", "chrome111"];
/** These act when they are imported, or serve one page alone. */
const PAGE_SCRIPTS = /www.(snippet.|site.|page\.js|marabunta\.js)/;
/**
 * What shows the title, and what a game needs, each as one file. Left alone, a bundler cuts them into dozens.
 * @type {import("rolldown").CodeSplittingGroup[]}
 */
const GROUPS = [
  { name: "first", tags: ["$initial"], test: (path) => !PAGE_SCRIPTS.test(path), priority: 1 },
  { name: "shell", test: /www.shell.assemble\.js$|pkg.marabunta\.js$/ },
];

/** One script or style sheet with all that it imports. @param {string} source @param {import("esbuild").BuildOptions} [more] */
export async function bundleWhole(source, more) {
  const options = /** @type {const} */ ({ bundle: true, minify: true, format: "esm", charset: "utf8" });
  const { outputFiles } = await build({
    ...options,
    target: TARGET,
    tsconfigRaw: {},
    ...more,
    entryPoints: [source],
    write: false,
  });
  return outputFiles[0].contents;
}

/**
 * @param {import("rolldown").InputOption} input @param {Assets} assets
 * @param {import("rolldown").OutputOptions["codeSplitting"]} codeSplitting
 */
async function buildModules(input, assets, codeSplitting) {
  const modules = await rolldown({
    input,
    plugins: [assets.plugin],
    tsconfig: false,
    preserveEntrySignatures: "allow-extension",
    transform: { target: TARGET, define: { "import.meta.bundled": "true" } },
    checks: { pluginTimings: false },
  });
  const { output } = await modules.generate({ minify: true, comments: false, codeSplitting });
  return output.filter((file) => file.type === "chunk");
}

/** @param {string[]} paths several only for style sheets @param {Assets} assets */
async function buildAsset(paths, assets) {
  const [first] = paths;
  if (extname(first) === ".js") return Buffer.from((await buildModules(first, assets, false))[0].code);
  if (extname(first) === ".css") return Buffer.concat(await Promise.all(paths.map((path) => bundleWhole(path))));
  return readFile(first);
}

/**
 * Makes a chunk of each literal `import()`, and copies each asset.
 * @param {Record<string, string>} input sources by output name
 * @param {Plan} plan
 * @returns {Promise<Bundle>}
 */
export async function bundle(input, plan) {
  const assets = new Assets(plan);
  const chunks = await buildModules(input, assets, { groups: GROUPS });
  /** @type {Files} */
  const files = new Map(chunks.map(({ fileName, code }) => [fileName, Buffer.from(code)]));
  for (const [name, paths] of assets.sources) files.set(name, await buildAsset(paths, assets));
  return { files, chunks: new Map(chunks.map((chunk) => [chunk.fileName, chunk])) };
}

/** A script and all that it imports at once. @param {Bundle} bundled @param {string} entry */
export function reachable({ chunks }, entry) {
  const names = new Set([entry]);
  for (const name of names) chunks.get(name)?.imports.forEach((next) => names.add(next));
  return [...names];
}
