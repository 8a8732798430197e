// The languages in this folder. scripts/build writes the list, so a new language is one new folder.

/** @type {Record<string, { name: string, load: (part: string) => Promise<unknown> }>} */
export const languages = {
  en: { name: "English", load: async (part) => (await import(`./en/${part}.js`)).default },
  pl: { name: "Polski", load: async (part) => (await import(`./pl/${part}.js`)).default },
};
