// Makes dist/ and release/ from www/ and the engine in the folder given. With --dist, makes only the first.
// Run by scripts/build from the checkout's root.
import { execFileSync } from "node:child_process";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { bundle } from "./bundle.js";
import { clubPages } from "./club-page.js";
import { buildSite, LICENCES } from "./site.js";
import { readLanguages, writeIndex } from "./texts.js";
import { TYPEFACE_LICENCE } from "./typeface.js";

/** @typedef {import("./bundle.js").Files} Files */

/** @param {string} folder @param {Files} files */
async function writeFolder(folder, files) {
  await rm(folder, { recursive: true, force: true });
  for (const [name, content] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

/** @param {string} folder @param {string[]} names @returns {Promise<Files>} */
const readFiles = async (folder, names) =>
  new Map(
    await Promise.all(names.map(async (name) => /** @type {const} */ ([name, await readFile(join(folder, name))]))),
  );

/** @param {string} folder @param {Files} files @returns {Files} */
const under = (folder, files) => new Map([...files].map(([name, content]) => [`${folder}/${name}`, content]));

/** One folder at the top, so that unpacking makes no mess. @param {Files} files */
const zip = (files) => zipSync(Object.fromEntries(under("marabunta", files)), { level: 9 });

/** What `npm pack` takes: the element and the engine, for a bundler to place. @param {string} pkg */
async function npmFiles(pkg) {
  // A bundled game has no index.html beside it, and Vite's dev server answers a fetch of a .css file with a script.
  const plan = {
    pkg,
    pageUrl: () => 'new URL(globalThis.location?.href.split("#")[0] ?? "about:blank")',
    styleSuffix: ".txt",
  };
  const { files } = await bundle({ element: "www/marabunta.js" }, plan);
  files.set("element.d.ts", await readFile("scripts/dist/element.d.ts"));
  files.set("LICENSE-Nunito.txt", await readFile(TYPEFACE_LICENCE));
  // The engine's classes have `Symbol.dispose`, which TypeScript knows only when told, unless its target is esnext.
  const types = await readFile(join(pkg, "marabunta.d.ts"), "utf8");
  files.set("marabunta.d.ts", Buffer.from(`/// <reference lib="esnext.disposable" />\n${types}`));
  return new Map([...files, ...(await readFiles(pkg, ["marabunta.js", "marabunta_bg.wasm"]))]);
}

/** @param {string} pkg */
async function main(pkg) {
  const glue = await readFile(join(pkg, "marabunta.js"), "utf8").catch(() => "");
  if (!glue.includes("initSync"))
    throw new Error(`dist/ needs the engine built for the web target in ${pkg}/. Run scripts/build.`);
  const languages = await readLanguages();
  await writeIndex(languages);
  const site = await buildSite(pkg, languages);
  await writeFolder("dist", site.files);
  console.error(`dist/ holds release ${site.release}.`);
  if (!process.argv.includes("--dist")) await writeReleases(pkg, site);
}

/** The zips and the npm package. @param {string} pkg @param {import("./site.js").Site} site */
async function writeReleases(pkg, site) {
  const plugin = await readFiles("wordpress/marabunta", await readdir("wordpress/marabunta"));
  const release = under("npm", await npmFiles(pkg));
  const manual = await clubPages();
  release.set("marabunta.zip", zip(new Map([...site.files, ...manual])));
  release.set(
    "marabunta-wordpress.zip",
    zip(new Map([...plugin, ...manual, ...(await readFiles(".", LICENCES)), ...under("game", site.files)])),
  );
  await writeFolder("release", release);
  const pack = ["pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", "release"];
  const tarball = execFileSync("npm", pack, { encoding: "utf8" }).trim();

  console.error(`In release/: marabunta.zip, marabunta-wordpress.zip, ${tarball}`);
}

await main(process.argv[2] ?? "pkg").catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
