// The editor of maps and sheets.

/** @type {import("../feature.js").Manifest<{ editor(): unknown }>} */
export const editor = {
  load: () => import("./index.js"),
  routes: ["editor"],
  entries: {
    title: ({ t, go }) => [{ name: "editor", label: t("title.editor"), icon: "pen", run: () => go.editor() }],
  },
};
