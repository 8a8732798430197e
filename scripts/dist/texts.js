// The languages are the folders in www/text/: adding one is adding a folder.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const FOLDER = resolve("www/text");
const INDEX = resolve(FOLDER, "index.js");

/** @typedef {{ code: string, name: string, parts: Record<string, Record<string, unknown>> }} Language */

/** @returns {Promise<Language[]>} */
export async function readLanguages() {
  const codes = (await readdir(FOLDER)).filter((name) => /^[a-z]{2,3}(-[A-Z][A-Za-z]+)?$/.test(name)).sort();
  const languages = await Promise.all(
    codes.map(async (code) => {
      const load = (/** @type {string} */ file) => import(pathToFileURL(resolve(FOLDER, code, file)).href);
      const { name } = await load("table.js");
      if (typeof name !== "string") throw new Error(`www/text/${code}/table.js must export the language's own "name"`);
      const files = (await readdir(resolve(FOLDER, code))).filter((file) => file.endsWith(".js")).sort();
      const parts = await Promise.all(files.map(async (file) => [file.slice(0, -3), (await load(file)).default]));
      return { code, name, parts: Object.fromEntries(parts) };
    }),
  );
  const everyPart = languages.flatMap(({ parts }) => Object.keys(parts));
  for (const { code, parts } of languages) {
    const missing = everyPart.find((part) => !(part in parts));
    if (missing) throw new Error(`www/text/${code}/${missing}.js is missing; the other languages have it`);
  }
  return languages;
}

/** @param {Language[]} languages @param {(language: Language) => string} loader the source of its `load` */
function listing(languages, loader) {
  const key = (/** @type {string} */ code) => (code.includes("-") ? `"${code}"` : code);
  const rows = languages.map(
    (each) => `  ${key(each.code)}: { name: ${JSON.stringify(each.name)}, load: ${loader(each)} },\n`,
  );
  return `export const languages = {\n${rows.join("")}};\n`;
}

/** Brings the checkout's list up to date, keeping the comments above it. @param {Language[]} languages */
export async function writeIndex(languages) {
  const before = await readFile(INDEX, "utf8");
  const list = listing(languages, ({ code }) => `async (part) => (await import(\`./${code}/\${part}.js\`)).default`);
  const after = before.slice(0, before.indexOf("export const languages")) + list;
  if (after !== before) await writeFile(INDEX, after);
}

/**
 * Makes each part of each language a chunk of its own.
 * @param {Language[]} languages
 * @returns {import("esbuild").Plugin}
 */
export function splitTexts(languages) {
  /** @param {Language} language */
  const loader = ({ code, parts }) => {
    const imports = Object.keys(parts).map((part) => `${part}: () => import("words:${code}-${part}")`);
    return `async (part) => (await ({ ${imports.join(", ")} })[part]?.())?.default`;
  };
  const words = new Map(
    languages.flatMap(({ code, parts }) => Object.keys(parts).map((part) => [`${code}-${part}`, parts[part]])),
  );
  return {
    name: "texts",
    setup(build) {
      build.onLoad({ filter: /index\.js$/ }, ({ path }) =>
        path === INDEX ? { contents: listing(languages, loader) } : null,
      );
      build.onResolve({ filter: /^words:/ }, ({ path }) => ({ path: path.slice("words:".length), namespace: "words" }));
      build.onLoad({ filter: /./, namespace: "words" }, ({ path }) => ({
        contents: `export default ${JSON.stringify(words.get(path))}`,
      }));
    },
  };
}
