import js from "@eslint/js";
import globals from "globals";

/** What each folder of www/ may import beside the shared ones. The shell may import anything. */
const SHARED = ["engine", "ui", "art", "text"];
const LAYERS = {
  screens: [...SHARED, "editor", "present", "storage", "net", "play", "table"],
  editor: [...SHARED, "present", "storage", "play", "table"],
  modes: ["engine", "net", "play"],
  present: [...SHARED, "play", "table"],
  table: ["ui", "art", "text"],
  storage: ["engine", "play"],
  net: ["engine", "play"],
  play: ["engine"],
  ui: ["art"],
  art: [],
  engine: [],
  text: [],
};
const FOLDERS = [...Object.keys(LAYERS), "shell", "site", "snippet"];
/** These run under Node too, so they may name only what both have. */
const NO_DOM = ["play", "modes", "storage", "net"].map((folder) => `www/${folder}/**`);

const directions = Object.entries(LAYERS).map(([folder, allowed]) => {
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const regex = `^(\\.\\./)+(${forbidden.join("|")})/|^(\\.\\./)+(element|page|marabunta)\\.js$`;
  const message = `www/${folder}/ may import only: ${allowed.join(", ") || "itself"}. See docs/architecture.md.`;
  return {
    files: [`www/${folder}/**`],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
      "no-restricted-syntax": [
        "error",
        { selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\u002F")}/]`, message },
      ],
    },
  };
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
