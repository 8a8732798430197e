// The languages in this folder. scripts/build writes the list, so a new language is one new file.

/** @type {Record<string, { name: string, load: (part: string) => Promise<unknown> }>} */
export const languages = {
  en: { name: "English", load: async (part) => Reflect.get(await import("./en.js"), part) },
  pl: { name: "Polski", load: async (part) => Reflect.get(await import("./pl.js"), part) },
};
