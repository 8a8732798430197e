// What changes in a source file on its way into a bundle. The checkout's files run as they are written, with none of this.
import { readFile } from "node:fs/promises";
import { basename, dirname, extname, relative, resolve, sep } from "node:path";

const ADDRESS = /new URL\(\s*["']([^"']+)["'],\s*import\.meta\.url,?\s*\)/g;
const STYLE_SHEET = ADDRESS.source.replace(`([^"']+)`, String.raw`[^"']+\.css`);
/** One address, or a list of style sheets, which are adopted together and so can be one file. */
const ADDRESSES = new RegExp(String.raw`${STYLE_SHEET}(?:,\s*${STYLE_SHEET})+|${ADDRESS.source}`, "g");
const LATE_IMPORT = /(?<!typeof )\bimport\("(\.[^"]+)"\)(?!\.[A-Z])/g;
const CORE = resolve("www/element.js");
const BUILDS = resolve("www/engine/builds.js");
/** That file in a bundle: the light engine comes with the page, and the whole one when a job needs it. */
const BUNDLED_BUILDS = `
  import * as light from "../../pkg/light/light.js";
  const start = (engine, module) => engine.default({ module_or_path: module }).then(() => engine);
  export const LIGHT = {
    address: new URL("../../pkg/light/light_bg.wasm", import.meta.url),
    start: (module) => start(light, module),
  };
  export const WHOLE = {
    address: new URL("../../pkg/marabunta_bg.wasm", import.meta.url),
    start: async (module) => start(await import("../../pkg/marabunta.js"), module),
  };`;

export class Sources {
  /** The files that each asset is made from, by its output name. @type {Map<string, string[]>} */
  assets = new Map();
  /** The assets that each source file names. @type {Map<string, string[]>} */
  named = new Map();
  /** The modules that are loaded on demand. @type {Set<string>} */
  #late = new Set();
  #plan;

  /** @param {import("./bundle.js").Plan} plan */
  constructor(plan) {
    this.#plan = plan;
  }

  /** @type {import("esbuild").Plugin} */
  plugin = {
    name: "sources",
    setup: (build) => {
      build.onResolve({ filter: /^[./]+\/pkg\// }, ({ path }) => ({
        path: resolve(this.#plan.pkg, path.split("/pkg/")[1]),
      }));
      build.onLoad({ filter: /\.js$/, namespace: "file" }, async ({ path }) => {
        const code = path === BUILDS ? BUNDLED_BUILDS : this.#withImports(path, await readFile(path, "utf8"));
        return { contents: code.replace(ADDRESSES, (written) => this.#address(path, written)) };
      });
    },
  };

  /** @param {string} from @param {string} code */
  #withImports(from, code) {
    // esbuild makes a chunk for each set of importers. With every late module importing the whole element, which is
    // loaded by then anyway, that is one chunk and not a dozen, and it compresses much better.
    for (const [, path] of code.matchAll(LATE_IMPORT)) this.#late.add(resolve(dirname(from), path));
    return this.#late.has(from) ? `${code}\nimport ${JSON.stringify(CORE)};` : code;
  }

  /**
   * esbuild leaves `new URL("./x.css", import.meta.url)` alone. This notes the file, and points the address at its copy.
   * @param {string} from @param {string} written
   */
  #address(from, written) {
    const { pkg, pageUrl, styleSuffix = "", atTop = [] } = this.#plan;
    const paths = [...written.matchAll(ADDRESS)].map(([, address]) => resolve(dirname(from), address));
    const [first] = paths;
    if (extname(first) === ".html" || atTop.includes(basename(first))) return pageUrl(basename(first));
    const engine = [resolve("pkg"), resolve(pkg)].find((folder) => first.startsWith(folder + sep));
    const flat = engine
      ? basename(first)
      : relative("www", first)
          .replace(/^[./]+/, "")
          .replaceAll("/", "-");
    const name = (paths.length > 1 ? `${paths.length}-` : "") + flat + (extname(flat) === ".css" ? styleSuffix : "");
    this.assets.set(name, engine ? [resolve(pkg, relative(engine, first))] : paths);
    this.named.set(from, [...(this.named.get(from) ?? []), name]);
    return `new URL("./${name}", import.meta.url)`;
  }
}
