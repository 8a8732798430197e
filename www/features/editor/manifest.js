// The editor of maps and sheets.

/** @type {import("../feature.js").Manifest<{ editor(): unknown }>} */
export const editor = {
  load: () => import("./editor.js"),
  routes: ["editor"],
  styles: [
    new URL("./editor.css", import.meta.url),
    new URL("./map.css", import.meta.url),
    new URL("./sheet.css", import.meta.url),
  ],
  entries: {
    title: ({ t, go }) => [{ name: "editor", label: t("title.editor"), icon: "pen", run: () => go.editor() }],
  },
};
