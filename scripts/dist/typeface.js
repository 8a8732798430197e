// Cuts the typeface, Nunito, down to the letters and weights that the page uses.
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

const PACKAGE = "node_modules/@fontsource-variable/nunito";
export const TYPEFACE_LICENCE = `${PACKAGE}/LICENSE`;

/** @param {number} first @param {number} last */
const letters = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

const SUBSETS = {
  latin: `${letters(0x20, 0xff)}${letters(0x2010, 0x203a)}ıŒœ€−↑↓`,
  // The whole block would hold the game up by 12 kB. Its other letters come from the system's typeface.
  "latin-ext": "ĄąĆćĘęŁłŃńŚśŹźŻż",
};

/** When a file was written, or 0 if it is missing. @param {string | URL} path */
const writtenAt = async (path) => (await stat(path).catch(() => null))?.mtimeMs ?? 0;

/** Writes the files that www/ui/typeface.js loads. That takes seconds, so those that are up to date are kept. @param {string} pkg */
export async function writeTypeface(pkg) {
  for (const [name, text] of Object.entries(SUBSETS)) {
    const source = `${PACKAGE}/files/nunito-${name}-wght-normal.woff2`;
    const target = join(pkg, `nunito-${name}.woff2`);
    const [written, ...changed] = await Promise.all([target, source, new URL(import.meta.url)].map(writtenAt));
    if (written > Math.max(...changed)) continue;
    // @ts-expect-error The package has no types.
    const { default: subset } = await import("subset-font");
    const options = { targetFormat: "woff2", variationAxes: { wght: { min: 400, max: 800 } }, noLayoutClosure: true };
    await writeFile(target, await subset(await readFile(source), text, options));
  }
}
