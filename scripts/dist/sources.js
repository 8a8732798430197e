// What changes in a source file on its way into a bundle. The checkout's files run as they are written, with none of this.
import { readFile } from "node:fs/promises";
import { basename, dirname, extname, relative, resolve } from "node:path";

const ADDRESS = /new URL\(\s*["']([^"']+)["'],\s*import\.meta\.url,?\s*\)/g;
const STYLE_SHEET = ADDRESS.source.replace(`([^"']+)`, String.raw`[^"']+\.css`);
/** One address, or a list of style sheets, which are adopted together and so can be one file. */
const ADDRESSES = new RegExp(String.raw`${STYLE_SHEET}(?:,\s*${STYLE_SHEET})+|${ADDRESS.source}`, "g");
const LATE_IMPORT = /(?<!typeof )\bimport\("(\.[^"]+)"\)(?!\.[A-Z])/g;
const ENGINE = /\/(pkg\/marabunta|engine-bundler)\.js$/;
const CORE = resolve("www/element.js");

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
      build.onResolve({ filter: /\/pkg\/marabunta\.js$/ }, () => ({ path: resolve(this.#plan.pkg, "marabunta.js") }));
      // A bundle always holds wasm-pack's web target.
      build.onLoad({ filter: /engine-bundler\.js$/ }, () => ({
        contents: "export const loadBundlerBuild = () => null;",
      }));
      build.onLoad({ filter: /\.js$/, namespace: "file" }, async ({ path }) => {
        const code = this.#withImports(path, await readFile(path, "utf8"));
        return { contents: code.replace(ADDRESSES, (written) => this.#address(path, written)) };
      });
    },
  };

  /** @param {string} from @param {string} code */
  #withImports(from, code) {
    // esbuild makes a chunk for each set of importers. With every late module importing the whole element, which is
    // loaded by then anyway, that is one chunk and not a dozen, and it compresses much better.
    let imports = this.#late.has(from) ? `\nimport ${JSON.stringify(CORE)};` : "";
    const changed = code.replace(LATE_IMPORT, (written, path, place) => {
      if (!ENGINE.test(path)) return this.#late.add(resolve(dirname(from), path)) && written;
      // The checkout imports the engine late only to tell the targets apart. Here that would cost two round trips.
      imports += `\nimport * as early${place} from "${path}";`;
      return `Promise.resolve(early${place})`;
    });
    return changed + imports;
  }

  /**
   * esbuild leaves `new URL("./x.css", import.meta.url)` alone. This notes the file, and points the address at its copy.
   * @param {string} from @param {string} written
   */
  #address(from, written) {
    const { pkg, pageUrl, styleSuffix = "" } = this.#plan;
    const paths = [...written.matchAll(ADDRESS)].map(([, address]) => resolve(dirname(from), address));
    const [first] = paths;
    if (extname(first) === ".html") return pageUrl(basename(first));
    const engine = [resolve("pkg"), resolve(pkg)].includes(dirname(first));
    const flat = engine
      ? basename(first)
      : relative("www", first)
          .replace(/^[./]+/, "")
          .replaceAll("/", "-");
    const name = (paths.length > 1 ? `${paths.length}-` : "") + flat + (extname(flat) === ".css" ? styleSuffix : "");
    this.assets.set(name, engine ? [resolve(pkg, flat)] : paths);
    this.named.set(from, [...(this.named.get(from) ?? []), name]);
    return `new URL("./${name}", import.meta.url)`;
  }
}
