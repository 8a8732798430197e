// A player's rating and record against the computer.

/** @type {import("../feature.js").Manifest<{ progress(): void }>} */
export const progress = {
  load: () => import("./index.js"),
  routes: ["progress"],
  attends: ({ mode, match }) => mode.isGame && Object.keys(match.bots).length,
  styles: [new URL("./progress.css", import.meta.url)],
  entries: {
    title: ({ t, go }) => [{ name: "progress", label: t("menu.progress"), icon: "chart", run: () => go.progress() }],
  },
};
