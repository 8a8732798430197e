// The languages are the folders in www/text/: adding one is adding a folder.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const FOLDER = resolve("www/text");
const INDEX = resolve(FOLDER, "index.js");

/** @typedef {{ code: string, name: string, words: Record<string, unknown> }} Language */

/** @returns {Promise<Language[]>} */
export async function readLanguages() {
  const codes = (await readdir(FOLDER)).filter((name) => /^[a-z]{2,3}(-[A-Z][A-Za-z]+)?$/.test(name)).sort();
  return Promise.all(
    codes.map(async (code) => {
      const { name, default: words } = await import(pathToFileURL(resolve(FOLDER, code, "index.js")).href);
      if (typeof name !== "string") throw new Error(`www/text/${code}/index.js must export the language's own "name"`);
      return { code, name, words };
    }),
  );
}

/** Brings the checkout's list up to date, keeping the comments above it. @param {Language[]} languages */
export async function writeIndex(languages) {
  const rows = languages.map(({ code, name }) => {
    const key = code.includes("-") ? `"${code}"` : code;
    return `  ${key}: { name: ${JSON.stringify(name)}, load: () => import("./${code}/index.js") },\n`;
  });
  const before = await readFile(INDEX, "utf8");
  const after = `${before.slice(0, before.indexOf("export const languages"))}export const languages = {\n${rows.join("")}};\n`;
  if (after !== before) await writeFile(INDEX, after);
}
