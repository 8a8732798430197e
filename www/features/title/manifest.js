// The title screen. Its styles come with shell/launch.js, which shows it early.

import { create } from "./title.js";

/** @type {import("../feature.js").Manifest<{ title(): void }>} */
export const title = {
  create,
  routes: ["title"],
  entries: { menu: ({ t, go }) => [{ name: "home", label: t("menu.home"), icon: "home", run: () => go.title() }] },
};
