// The guided game: the learner is red, and a tutor with a script is blue.

import { FIRST_ITEMS, ROLLS, tutorTurn } from "./course.js";
import { lessonOf } from "./lessons.js";
import { NOTHING_ALLOWED } from "../../play/mode.js";
import { BotSeat, PersonSeat } from "../../play/seats.js";

/** @import { Match } from "../../play/match.js" */
/** @import { Mode } from "../../play/mode.js" */

/**
 * @param {Match} match
 * @param {any} state The lessons that have been read. A guided game from before the course has none, and two people in its seats.
 * @param {{ time: import("../../play/time.js").Time }} computer @returns {Mode}
 */
export function guideMode(match, state, { time }) {
  const red = new PersonSeat();
  if (!Array.isArray(state?.read))
    return {
      name: "guide",
      isGame: true,
      seats: { red, blue: new PersonSeat() },
      allows: { ...NOTHING_ALLOWED, undo: "round", hint: true, resign: true },
    };
  return {
    name: "guide",
    isGame: true,
    state,
    seats: { red, blue: new BotSeat("easy", async () => tutorTurn(match), time) },
    allows: { ...NOTHING_ALLOWED, undo: "turn", resign: true },
    roll: async ({ view }) => ROLLS[view.round] ?? "roll",
    start(sitting, signal) {
      /** @param {string} kind */
      function follow(kind) {
        const first = match.view.round === 1 && FIRST_ITEMS.find((use) => match.legal.some(({ text }) => text === use));
        if (first && (kind === "moves" || kind === "rewind")) {
          sitting.turn.follow([first]);
          sitting.touch();
        }
        // The tutor does not play on under a sentence that is still being read.
        sitting.hold("lesson", ["read", "last"].includes(lessonOf(sitting).kind));
      }
      sitting.subscribe(({ kind }) => follow(kind), signal);
      follow("moves");
    },
  };
}
