// The clock of a game at one device, and its pause.

/** @type {import("../feature.js").Manifest} */
export const clock = {
  load: () => import("./index.js"),
  attends: ({ match, mode }) => mode.allows.localClock && match.meta.clock,
  styles: [new URL("../../widgets/clock-faces.css", import.meta.url)],
};
