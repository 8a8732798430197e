// Pencil: trying either plate for either side before splitting or choosing.

/** @type {import("../feature.js").Manifest<{ pencil(): void }>} */
export const pencil = {
  load: () => import("./pencil.js"),
  routes: ["pencil"],
  styles: [new URL("./pencil.css", import.meta.url)],
  entries: {
    row: ({ t, go }, { mode, active, view }) => [
      mode.allows.pencil &&
        active &&
        (view.phase === "split" || view.phase === "choose") && {
          name: "pencil",
          label: t("button.pencil"),
          icon: "pen",
          run: () => go.pencil(),
        },
    ],
  },
};
