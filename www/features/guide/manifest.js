// The guided first game.

/** @type {import("../feature.js").Manifest<{ learn(): unknown }>} */
export const guide = {
  load: () => import("./index.js"),
  routes: ["learn"],
  mode: "guide",
  entries: {
    title: ({ t, stage, go }) => [
      stage.main && { name: "learn", label: t("title.learn"), icon: "ask", run: () => go.learn() },
    ],
  },
};
