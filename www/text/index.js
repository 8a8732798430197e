// The languages in this folder. scripts/build writes the list, so a new language is one new folder.

/** @type {Record<string, { name: string, load: () => Promise<{ default: Record<string, import("./words.js").Entry> }> }>} */
export const languages = {
  en: { name: "English", load: () => import("./en/index.js") },
  pl: { name: "Polski", load: () => import("./pl/index.js") },
};
