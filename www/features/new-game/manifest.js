// Choosing and starting a game at this device.

import { optionsPanel } from "./options.js";
import { rematch } from "./start.js";
import { whoPlaysPanel } from "./who-plays.js";

/**
 * @typedef {object} Routes
 * @property {(against?: "computer" | "human") => void} newGame
 * @property {(game?: { isOnline?: boolean }) => void} options
 * @property {(bots?: import("../../play/players.js").Bots) => unknown} rematch The game on the table again, perhaps against another level.
 */

/** @type {import("../feature.js").Manifest<Routes>} */
export const newGame = {
  routes: ["newGame", "options", "rematch"],
  styles: [new URL("./options.css", import.meta.url)],
  create: (services) => ({
    newGame(against) {
      if (against) services.storage.choices.form.against = against;
      services.ui.panels.open(() => whoPlaysPanel(services));
    },
    options: (game = {}) => services.ui.panels.open(() => optionsPanel(services, game)),
    rematch: (bots) => services.stage.main && rematch(services.open, services.stage.main, bots),
  }),
  entries: {
    result: ({ t, go }, { mode }) => [
      mode.allows.rematch && {
        name: "rematch",
        label: t("result.rematch"),
        icon: "again",
        main: true,
        run: () => go.rematch(),
      },
    ],
  },
};
