import js from "@eslint/js";
import globals from "globals";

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
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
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
