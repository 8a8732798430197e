// The menu behind the table's More button, and the settings.

import { menuPanel } from "./menu.js";
import { settingsPanel } from "./settings.js";

/** @type {import("../feature.js").Manifest<{ menu(): void, settings(isOfGame?: boolean): void }>} */
export const menu = {
  routes: ["menu", "settings"],
  create: (services) => ({
    menu: () => services.ui.panels.open(() => menuPanel(services)),
    settings: (isOfGame) => services.ui.panels.open(() => settingsPanel(services, isOfGame)),
  }),
  entries: {
    menu: ({ t, go }) => [
      { name: "settings", label: t("menu.settings"), icon: "settings", run: () => go.settings(true) },
    ],
  },
};
