// Lays out dist/: the few files whose names never change, and a folder named after its content for all the rest.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { bundle, bundleWhole, reachable } from "./bundle.js";
import { drawIcons } from "./icons.js";
import { TYPEFACE_LICENCE } from "./typeface.js";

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
};
const MANIFEST = "www/site/manifest.webmanifest";
/** A classic script is read in the server's encoding, so it holds only ASCII. */
const CLASSIC = /** @type {const} */ ({ format: "iife", charset: "ascii" });
export const LICENCES = ["LICENSE-MIT", "LICENSE-APACHE"];

/** @param {string} pkg @param {Language[]} languages @returns {Promise<Site>} */
export async function buildSite(pkg, languages) {
  const bundled = await bundle(ENTRIES, {
    pkg,
    pageUrl: (page) => `new URL("../${page}", import.meta.url)`,
    atTop: ["relays.json"],
  });
  const folder = new Map([...bundled.files, ...(await drawIcons())]);
  for (const { entry, style } of PAGES) folder.set(`${entry}.css`, await bundleWhole(style));
  folder.set("settings.webmanifest", await manifestWithoutStart());
  const stored = [...folder.keys()].sort();
  folder.set("preview.jpg", await readFile("www/site/preview.jpg"));
  for (const licence of LICENCES) folder.set(`${licence}.txt`, await readFile(licence));
  folder.set("LICENSE-Nunito.txt", await readFile(TYPEFACE_LICENCE));

  // The top files count too: a change to a page alone must also reach those who play offline.
  const release = contentName(new Map([...folder, ...(await topFiles("", bundled, languages, stored))]));
  const files = await topFiles(release, bundled, languages, stored);
  for (const [name, content] of folder) files.set(`${release}/${name}`, content);
  return { release, files, bundled };
}

/** For a page whose address holds settings. It lies in the release's folder. */
async function manifestWithoutStart() {
  const manifest = JSON.parse((await readFile(MANIFEST, "utf8")).replaceAll("RELEASE/", ""));
  return Buffer.from(JSON.stringify({ ...manifest, start_url: undefined, scope: "../" }));
}

/**
 * One file that is both a module and a classic script. Only a module has no `this`, and there it awaits the release;
 * a classic script parses `await(x)` as a call, which it never makes.
 * @param {string} RELEASE @param {Language[]} languages @param {Site["bundled"]} bundled
 */
function buildLoader(RELEASE, languages, { chunks }) {
  const byLanguage = languages.map(({ code, words }) => {
    const own = Object.entries(words).filter(([key]) => key.startsWith("loader."));
    const file = [...chunks.values()].find(({ facadeModuleId }) =>
      facadeModuleId?.endsWith(`/${code}/index.js`),
    )?.fileName;
    return [code, { file, ...Object.fromEntries(own.map(([key, text]) => [key.slice("loader.".length), text])) }];
  });
  return bundleWhole("www/site/loader.js", {
    ...CLASSIC,
    define: { RELEASE, WORDS: JSON.stringify(Object.fromEntries(byLanguage)) },
    globalName: "loader",
    banner: { js: "{const done=(()=>{" },
    footer: { js: "return loader.done})();if(!this)await(done)}" },
  });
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
  const manifest = await readFile(MANIFEST, "utf8");
  files.set("manifest.webmanifest", Buffer.from(manifest.replaceAll("RELEASE", release)));

  const RELEASE = JSON.stringify(release);
  files.set("marabunta.js", await buildLoader(RELEASE, languages, bundled));
  const FILES = JSON.stringify([...files.keys(), ...stored.map((name) => `${release}/${name}`)]);
  files.set("sw.js", await bundleWhole("www/site/service-worker.js", { ...CLASSIC, define: { RELEASE, FILES } }));
  // A club may edit or delete it, and it is of no use offline, so it is not stored.
  files.set("relays.json", await readFile("www/relays.json"));
  return files;
}

/** Some chat apps show a link's picture only from a full address, which a build knows only if it is told. */
const siteFolder = () => (process.env.SITE_URL ? new URL(process.env.SITE_URL).href.replace(/\/*$/, "/") : "");

/** The checkout's page, with its addresses turned to the release. @param {PAGES[0]} page @param {string} release @param {Site["bundled"]} bundled */
async function buildPage({ file, entry, script, style }, release, bundled) {
  const modules = reachable(bundled, `${entry}.js`);
  // The styles and the typeface that those modules fetch.
  const code = modules.map((name) => bundled.chunks.get(name)?.code).join();
  const assets = [...bundled.files.keys()].filter((name) => /\.(css|woff2)$/.test(name) && code.includes(`./${name}`));
  const head = [
    ...modules.map((name) => `<link rel="modulepreload" href="${release}/${name}">`),
    ...assets.map((name) => `<link rel="preload" as="fetch" crossorigin href="${release}/${name}">`),
    `<link rel="apple-touch-icon" href="${release}/icon-apple.png">`,
    ...(entry === "home"
      ? [`<link rel="manifest" href="manifest.webmanifest" data-with-settings="${release}/settings.webmanifest">`]
      : []),
  ];
  const changes = [
    [`"${style}"`, `"${release}/${entry}.css"`],
    // A classic script runs where a module may not, on a disk or in a sandbox, and can then say what is wrong.
    [`type="module" src="${script}"`, `defer src="marabunta.js?page=${release}.${entry}"`],
    ...(entry === "home" ? [['"www/site/preview.jpg"', `"${siteFolder()}${release}/preview.jpg"`]] : []),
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
