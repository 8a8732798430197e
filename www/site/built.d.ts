// Filled in by scripts/dist/site.js, for the loader and the service worker.

/** The name of this release's folder. */
declare const RELEASE: string;
/** What the service worker stores, relative to dist/. */
declare const FILES: string[];
/** The loader's words by language: it needs them just when the text files cannot be had. `file` names that file. */
declare const WORDS: Record<string, Record<string, string>>;
