import { readdirSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

/** What each folder of www/ may import. The shell may import anything. docs/architecture.md has the same table. */
const BASE = ["engine", "ui", "art", "text"];
export const LAYERS = {
  features: ["present", "widgets", "storage", "net", "table", "play", ...BASE],
  present: ["widgets", "table", "play", ...BASE],
  widgets: ["storage", "table", "play", ...BASE],
  table: ["ui", "art", "text"],
  storage: ["play", "engine"],
  net: ["play", "engine"],
  play: ["engine"],
  ui: ["art"],
  art: [],
  engine: [],
  text: [],
};
const FOLDERS = [...Object.keys(LAYERS), "shell", "site", "snippet"];
const FEATURES = readdirSync(new URL("www/features", import.meta.url)).filter((name) => !name.includes("."));
/** These run under Node too, so they may name only what both have. */
const NO_DOM = ["play", "storage", "net"].map((folder) => `www/${folder}/**`);

/** Forbids the imports that match a pattern, whether static or dynamic. */
const forbid = (files, regex, message) => ({
  files: [files],
  rules: {
    "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
    "no-restricted-syntax": [
      "error",
      { selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\u002F")}/]`, message },
    ],
  },
});

const directions = Object.entries(LAYERS).map(([folder, allowed]) => {
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [`^(\\.\\./)+(${forbidden.join("|")})/`, "^(\\.\\./)+(element|page|marabunta)\\.js$"];
  if (folder === "features") patterns.push(`^\\.\\./(${FEATURES.join("|")})/(?!manifest\\.js$)`);
  const besides = folder === "features" ? ", and another feature's manifest" : "";
  const message = `www/${folder}/ may import only: ${allowed.join(", ") || "itself"}${besides}. See docs/architecture.md.`;
  return forbid(`www/${folder}/**`, patterns.join("|"), message);
});

export default [
  { ignores: ["**/target/", "pkg/", "dist/", "release/", "test-results/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  ...directions,
  { files: ["www/**"], ignores: NO_DOM, languageOptions: { globals: globals.browser } },
  { files: NO_DOM, languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["www/site/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // Filled in by the build; see www/site/built.d.ts.
  {
    files: ["www/site/*.js"],
    languageOptions: { globals: { RELEASE: "readonly", FILES: "readonly", WORDS: "readonly" } },
  },
  { ignores: ["www/**"], languageOptions: { globals: globals.node } },
  // These run in Node, and hand functions to a page.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: globals.browser } },
];
