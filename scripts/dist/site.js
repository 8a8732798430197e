// Lays out dist/: the few files whose names never change, and a folder named after its content for all the rest.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { bundle, bundleWhole, reachable } from "./bundle.js";
import { drawIcons } from "./icons.js";

/** @typedef {import("./bundle.js").Files} Files */
/** @typedef {import("./texts.js").Language} Language */
/** @typedef {{ release: string, files: Files, bundled: import("./bundle.js").Bundle }} Site */

const PAGES = [
  { file: "index.html", entry: "home", script: "www/page.js", style: "style.css" },
  { file: "snippet.html", entry: "snippet", script: "www/snippet/page.js", style: "www/snippet/snippet.css" },
];
const ENTRIES = {
  element: "www/marabunta.js",
  home: "www/site/home.js",
  snippet: "www/snippet/page.js",
  "engine-worker": "www/engine/worker.js",
};
export const LICENCES = ["LICENSE-MIT", "LICENSE-APACHE"];

/** @param {string} pkg @param {Language[]} languages @returns {Promise<Site>} */
export async function buildSite(pkg, languages) {
  const bundled = await bundle(ENTRIES, {
    pkg,
    languages,
    pageUrl: (page) => `new URL("../${page}", import.meta.url)`,
  });
  const folder = new Map([...bundled.files, ...(await drawIcons())]);
  for (const { entry, style } of PAGES) folder.set(`${entry}.css`, await bundleWhole(style));
  const stored = [...folder.keys()].sort();
  for (const licence of LICENCES) folder.set(`${licence}.txt`, await readFile(licence));

  // The top files count too: a change to a page alone must also reach those who play offline.
  const release = contentName(new Map([...folder, ...(await topFiles("", bundled, languages, stored))]));
  const files = await topFiles(release, bundled, languages, stored);
  for (const [name, content] of folder) files.set(`${release}/${name}`, content);
  return { release, files, bundled };
}

/** @param {Files} files */
function contentName(files) {
  const hash = createHash("sha256");
  for (const [name, content] of [...files].sort(([a], [b]) => (a < b ? -1 : 1)))
    hash.update(`${name} ${content.length}\n`).update(content);
  return hash.digest("hex").slice(0, 12);
}

/**
 * @param {string} release
 * @param {Site["bundled"]} bundled
 * @param {Language[]} languages
 * @param {string[]} stored the files of the release's folder that play needs offline
 * @returns {Promise<Files>}
 */
async function topFiles(release, bundled, languages, stored) {
  /** @type {Files} */
  const files = new Map();
  for (const page of PAGES) files.set(page.file, Buffer.from(await buildPage(page, release, bundled)));
  const manifest = await readFile("www/site/manifest.webmanifest", "utf8");
  files.set("manifest.webmanifest", Buffer.from(manifest.replaceAll("RELEASE", release)));

  const RELEASE = JSON.stringify(release);
  const words = languages.map(({ code, parts: { snippet } }) => [
    code,
    { failed: snippet["loader.failed"], reload: snippet["loader.reload"] },
  ]);
  const WORDS = JSON.stringify(Object.fromEntries(words));
  files.set("marabunta.js", await bundleWhole("www/site/loader.js", { define: { RELEASE, WORDS } }));
  const FILES = JSON.stringify([...files.keys(), ...stored.map((name) => `${release}/${name}`)]);
  // A classic script, which is read in the server's encoding, so ASCII only.
  files.set(
    "sw.js",
    await bundleWhole("www/site/service-worker.js", { define: { RELEASE, FILES }, format: "iife", charset: "ascii" }),
  );
  return files;
}

/** The checkout's page, with its addresses turned to the release. @param {PAGES[0]} page @param {string} release @param {Site["bundled"]} bundled */
async function buildPage({ file, entry, script, style }, release, bundled) {
  const modules = reachable(bundled, `${entry}.js`).filter((name) => bundled.chunks.has(name));
  const head = [
    ...modules.map((name) => `<link rel="modulepreload" href="${release}/${name}">`),
    `<link rel="apple-touch-icon" href="${release}/icon-apple.png">`,
    ...(entry === "home" ? ['<link rel="manifest" href="manifest.webmanifest">'] : []),
  ];
  const changes = [
    [`"${style}"`, `"${release}/${entry}.css"`],
    [`"${script}"`, `"marabunta.js?page=${release}.${entry}"`],
    ['"www/site/icon.svg"', `"${release}/icon.svg"`],
    ["</head>", `${head.join("\n    ")}\n  </head>`],
  ];
  let html = await readFile(file, "utf8");
  for (const [from, to] of changes) {
    if (!html.includes(from)) throw new Error(`${file} no longer holds ${from}, which scripts/dist/site.js rewrites`);
    html = html.replaceAll(from, to);
  }
  const stray = /"(\.\/)?(www|pkg)\/[^"]*"/.exec(html);
  if (stray) throw new Error(`${file} names ${stray[0]}, which dist/ will not hold`);
  return html;
}
