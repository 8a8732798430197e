// Going through a game: the replay, match reports, and the greeting for someone who has followed a link.

import { greet } from "./greeting.js";
import { showReplay } from "./replay.js";

/**
 * @typedef {object} Start
 * @property {number} at The number of moves played.
 * @property {boolean} [isPublished] It is somebody's report: it has no way out, and its comments cannot be changed.
 * @property {boolean} [plays] It goes on by itself.
 */

/** @type {import("../feature.js").Manifest<{ replay(start: Start): void, greeting(): void }>} */
export const replay = {
  routes: ["replay", "greeting"],
  styles: [new URL("./report.css", import.meta.url)],
  create: (services) => ({
    replay: (start) => services.stage.shown && showReplay(services, services.stage.shown, start),
    greeting: () => services.stage.main && greet(services, services.stage.main),
  }),
};
