// The title screen.

import { create } from "./title.js";

/** @type {import("../feature.js").Manifest<{ title(): void }>} */
export const title = {
  create,
  routes: ["title"],
  styles: [new URL("../../widgets/list-row.css", import.meta.url), new URL("./title.css", import.meta.url)],
  entries: { menu: ({ t, go }) => [{ name: "home", label: t("menu.home"), icon: "home", run: () => go.title() }] },
};
