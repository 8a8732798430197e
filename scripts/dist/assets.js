// The files that a module names by a literal `new URL("./x.css", import.meta.url)`, and their addresses in a bundle.
import { basename, dirname, extname, relative, resolve, sep } from "node:path";

const ADDRESS = /new URL\(\s*["']([^"']+)["'],\s*import\.meta\.url,?\s*\)/g;
const STYLE_SHEET = ADDRESS.source.replace(`([^"']+)`, String.raw`[^"']+\.css`);
/** One address, or a list of style sheets, which are adopted together and so can be one file. */
const ADDRESSES = new RegExp(String.raw`${STYLE_SHEET}(?:,\s*${STYLE_SHEET})+|${ADDRESS.source}`, "g");

export class Assets {
  /** The files that each asset is made from, by its output name. @type {Map<string, string[]>} */
  sources = new Map();
  #plan;

  /** @param {import("./bundle.js").Plan} plan */
  constructor(plan) {
    this.#plan = plan;
  }

  /** @type {import("rolldown").Plugin} */
  plugin = {
    name: "assets",
    resolveId: {
      filter: { id: /^[./]+\/pkg\// },
      handler: (path) => resolve(this.#plan.pkg, path.split("/pkg/")[1]),
    },
    transform: {
      filter: { code: "import.meta.url" },
      handler: (code, path) => code.replace(ADDRESSES, (written) => this.#address(path, written)),
    },
  };

  /**
   * Notes the file, and points the address at its copy.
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
    this.sources.set(name, engine ? [resolve(pkg, relative(engine, first))] : paths);
    return `new URL("./${name}", import.meta.url)`;
  }
}
