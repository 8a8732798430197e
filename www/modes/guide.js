// The guided round: the learner plays both seats, with a first roll that shows everything once.

import { PersonSeat } from "../play/seats.js";

/** One of each kind of die, and a tile that needs no neighbour. */
const FIRST_ROLL = "roll 2 3 totem 1 crate 0 white-0";

/** @returns {import("../play/sitting.js").Mode} */
export const guideMode = () => ({
  name: "guide",
  seats: { red: new PersonSeat(), blue: new PersonSeat() },
  allows: { undo: "round", hint: true },
  roll: async ({ view }) => (view.moves ? "roll" : FIRST_ROLL),
});
