// The guide's game: one choice and one split, in a small garden. Both colonies have started, and the sheet has no
// anthill left and no crate, so those can wait for a real game.

import { Match } from "../../play/match.js";
import { NOTHING_ALLOWED, localMode } from "../../play/mode.js";
import { BotSeat, PersonSeat } from "../../play/seats.js";

/** @import { Game, LegalMove, Setup } from "../../../pkg/marabunta.js" */

/** @type {Setup} */
const GARDEN = {
  map: {
    name: "Nursery",
    rows: [
      ". . P G G G",
      ". P P G G O",
      ". P B G G G O",
      "P P* B B O O O",
      ". Y B Y* S S S",
      ". Y Y Y S S",
      ". . Y Y S S",
    ],
  },
  sheet: { name: "Nursery", anthills: 1, cupcakePoints: [2, 2], crateGroups: [] },
  first: "red",
};

/** Each plate of round 2 holds a plain number, then one that takes a lead, and then one that reaches a cupcake. */
const OPENING = [
  ...["roll 1 0 1 0 1 0 two-crates", "split orange slate", "take tile"],
  ...["use orange", "anthill f4", "use slate", "write f5", "end", "use blue", "anthill d4", "end"],
  ...["roll 2 2 3 1 3 1 cream-1", "split green slate yellow"],
];
/** A learner who leaves a cupcake plays on past this round, with free dice, to a real end. */
const LAST_ROUND = 3;
/** Its tile can reach the last cupcake, whoever gets it, and so end the game. */
const LAST_ROLL = "roll 2 1 1 3 1 2 white-0";

/** The guide's game as the learner first sees it. @param {import("../../engine/load.js").Engine} engine */
export function newCourse(engine) {
  const match = Match.start(engine, GARDEN);
  match.submit(null, 0, OPENING);
  return match;
}

/** The tutor takes the fuller plate, and leaves the cupcakes to whoever gets the last round's tile. @param {Game} game */
function tutorMove(game) {
  const { cells, items, round, effect } = game.view();
  const isHungry = round > LAST_ROUND || effect?.name === "white-0";
  const fuller = items.filter(({ group }) => group === "tile").length > 3 ? "tile" : "rest";
  /** @param {LegalMove} move */
  function liking({ kind, take, dice, cell }) {
    if (take === fuller || dice?.length === 3) return 2;
    if (cells.some(({ name, icon }) => name === cell && icon === "cupcake")) return isHungry ? 2 : -1;
    return kind === "end" || kind === "skip" ? 0 : 1;
  }
  return game.legalMoves().reduce((best, move) => (liking(move) > liking(best) ? move : best));
}

/** The tutor's split, or the rest of its turn. @param {Match} match */
const tutorTurn = (match) =>
  match.trying([], (game) => {
    /** @type {string[]} */
    const moves = [];
    for (let move; move?.kind !== "end" && move?.kind !== "split";) {
      move = tutorMove(game);
      game.play(move.text);
      moves.push(move.text);
    }
    return moves;
  });

/**
 * The learner is red, and the tutor is blue. A guided game with no state was stored before there was a tutor.
 * @param {Match} match @param {{ read: string[] } | undefined} state The tips that this game has given.
 * @param {import("../../play/mode.js").Computer} computer @returns {import("../../play/mode.js").Mode}
 */
export function guideMode(match, state, computer) {
  if (!Array.isArray(state?.read)) return localMode(match, computer);
  return {
    name: "guide",
    isGame: true,
    state,
    seats: { red: new PersonSeat(), blue: new BotSeat("easy", async () => tutorTurn(match), computer.time) },
    allows: { ...NOTHING_ALLOWED, undo: "turn" },
    roll: async ({ view }) => (view.round === LAST_ROUND ? LAST_ROLL : "roll"),
  };
}
