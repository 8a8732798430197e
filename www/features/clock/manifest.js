// The clock of a game at one device, and its pause.

import { clockIn } from "../../play/players.js";

/** @type {import("../feature.js").Manifest} */
export const clock = {
  load: () => import("./index.js"),
  attends: ({ match, mode }) => mode.allows.localClock && clockIn(match.meta),
  styles: [new URL("../../widgets/clock-faces.css", import.meta.url)],
};
