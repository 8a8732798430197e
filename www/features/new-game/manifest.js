// Choosing and starting a game at this device.

import { optionsPanel } from "./options.js";
import { rematch, startGame } from "./start.js";
import { whoPlaysPanel } from "./who-plays.js";

const PHONE_WIDTH = 500;

/**
 * @typedef {object} Routes
 * @property {(against?: "computer" | "human") => void} newGame
 * @property {(level: number) => void} playLevel Starts a game against that level, with the options last chosen.
 * @property {(game?: { isOnline?: boolean }) => void} options
 * @property {(bots?: import("../../play/players.js").Bots) => unknown} rematch The game on the table again, perhaps against another level.
 */

/** @type {import("../feature.js").Manifest<Routes>} */
export const newGame = {
  routes: ["newGame", "playLevel", "options", "rematch"],
  styles: [new URL("./options.css", import.meta.url)],
  create: (services) => ({
    newGame(against) {
      const { site, storage, ui } = services;
      const { form } = storage.choices;
      // A phone is seldom shared, so a first game on one is against the computer unless the site says otherwise.
      const isAlone = !form.hasPlayed && !site.attribute("opponent") && ui.frame.element.offsetWidth < PHONE_WIDTH;
      form.against = against ?? (isAlone ? "computer" : form.against);
      services.ui.panels.open(() => whoPlaysPanel(services));
    },
    playLevel(level) {
      Object.assign(services.storage.choices.form, { against: "computer", level: String(level) });
      startGame(services);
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
