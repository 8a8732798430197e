// The computer's character at the table.

import { characterLayer } from "./character.js";

/** @type {import("../feature.js").Manifest} */
export const computer = {
  attends: ({ match, original }) => !original && Object.keys(match.bots).length > 0,
  create: ({ presenter }) => ({ attend: (sitting) => presenter.addLayer(sitting, characterLayer(sitting)) }),
};
