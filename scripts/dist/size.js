// What the first game downloads.
import { gzipSync } from "node:zlib";
import { reachable } from "./bundle.js";

export const BUDGET = 200_000;

// On-demand modules that a first game does without. Any other one counts, so a new one errs on the safe side.
const RARE =
  /^www\/(editor\/|net\/|snippet\/|modes\/(guide|dice|online|puzzle)\.js|screens\/(clock|online|pencil|guide|options|puzzles)\/|screens\/(names|progress\/page|resign|real-dice|result\/details|greeting|report|rules|hint|review|my-games|share|editor)\.js)/;
/** Only the stronger levels, the coach and the puzzles fetch these. */
const WHOLE_ENGINE = /^marabunta(_bg\.wasm|-\w+\.js)$/;
const RARE_WORDS = [
  "advice",
  "clock",
  "online",
  "pencil",
  "details",
  "dice",
  "options",
  "editor",
  "games",
  "guide",
  "puzzles",
  "report",
  "review",
  "rules",
  "share",
  "snippet",
];

/**
 * The files of a first game against a gentle level on our own page, in the language that weighs most, and their gzipped size.
 * @param {import("./site.js").Site} site
 * @param {import("./texts.js").Language[]} languages
 */
export function firstGame({ release, files, bundled }, languages) {
  const games = languages.map(({ code, parts }) => {
    const words = Object.keys(parts)
      .filter((part) => !RARE_WORDS.includes(part))
      .map((part) => `words:${code}-${part}`);
    const needed = (/** @type {string} */ source) =>
      source.startsWith("words:") ? words.includes(source) : !RARE.test(source);
    const inRelease = [
      ...reachable(bundled, "home.js", needed).filter((name) => !WHOLE_ENGINE.test(name)),
      "home.css",
      "icon.svg",
    ].map((name) => `${release}/${name}`);
    const names = ["index.html", "marabunta.js", "manifest.webmanifest", ...inRelease];
    const sizes = Object.fromEntries(names.map((name) => [name, gzipSync(files.get(name) ?? "", { level: 9 }).length]));
    return { language: code, bytes: Object.values(sizes).reduce((sum, size) => sum + size), sizes };
  });
  return games.reduce((heaviest, game) => (game.bytes > heaviest.bytes ? game : heaviest));
}
