// The editor of maps and sheets.

/** @type {import("../feature.js").Manifest<{ editor(): unknown }>} */
export const editor = {
  load: () => import("./editor.js"),
  routes: ["editor"],
  styles: [
    new URL("./editor.css", import.meta.url),
    new URL("./panes.css", import.meta.url),
    new URL("./cards.css", import.meta.url),
  ],
  entries: {
    title: ({ t, go }) => [{ name: "editor", label: t("title.editor"), icon: "pen", run: () => go.editor() }],
  },
};
