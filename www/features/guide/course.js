// The guide's game: three rounds in a small garden, with dice that bring up each rule when it is needed.

import { Match } from "../../play/match.js";

/** @import { Game, LegalMove, Setup } from "../../../pkg/marabunta.js" */

/** @type {Setup} */
const GARDEN = {
  map: {
    name: "Nursery",
    rows: [
      ". . P G G G",
      ". P P G* G O",
      ". P# P B G O O",
      "Y P B B B O* O",
      ". Y Y B B S O",
      ". Y Y S S# S",
      ". . Y* S S S",
    ],
  },
  sheet: {
    name: "Nursery",
    anthills: 2,
    cupcakePoints: [2, 2, 3],
    crateGroups: [
      { crates: 1, bonus: "cream-1" },
      { crates: 2, bonus: "plus-2" },
      { crates: 3, bonus: "two-totems" },
    ],
  },
  first: "red",
};

/** Round 1 up to the learner's turn, so that the first thing they do is to use an item. */
const OPENING = [
  ...["roll 3 2 2 totem 1 crate two-crates", "split orange slate", "take tile"],
  ...["use slate", "anthill f5", "use orange", "write f4", "use tile", "crate 3", "crate 3", "end"],
];
/** The order in which round 1 explains the learner's items. */
export const FIRST_ITEMS = ["use blue", "use green", "use pink", "use yellow"];
/** The last tile can reach the last cupcake, whoever gets it, and so end the game. @type {Record<number, string>} */
export const ROLLS = { 2: "roll 1 totem 3 2 0 crate cream-1", 3: "roll 2 1 totem 1 3 2 white-0" };
/** A learner who leaves the cupcakes plays on past it, with free dice, to a real end. */
export const LAST_ROUND = 3;
/** The cells that the guide points at first, where they are lit. */
export const BEST_CELLS = ["d2", "d3", "c2"];

/** The course's game as the learner first sees it, and the mode's state for it. @param {import("../../engine/load.js").Engine} engine */
export function newCourse(engine) {
  const match = Match.start(engine, GARDEN);
  match.submit(null, 0, OPENING);
  return { match, state: { read: [] } };
}

/** The tutor takes the fuller plate, spends no anthill, and leaves the last cupcake for the last round. @param {Game} game */
function tutorMove(game) {
  const { cells, items, round } = game.view();
  const fuller = items.filter(({ group }) => group === "tile").length > 3 ? "tile" : "rest";
  /** @param {LegalMove} move */
  function liking({ text, kind, take, cell, next }) {
    if (text === "split green pink" || take === fuller) return 9;
    if (cells.some(({ name, icon }) => name === cell && icon === "cupcake")) return round < LAST_ROUND ? -2 : 5;
    const costsAnthill = kind === "anthill" || next?.every((step) => step.kind === "anthill" || step.kind === "skip");
    return costsAnthill ? -2 : kind === "end" || kind === "skip" ? -1 : 1;
  }
  return game.legalMoves().reduce((best, move) => (liking(move) > liking(best) ? move : best));
}

/** The tutor's split, or the rest of its turn. @param {Match} match */
export const tutorTurn = (match) =>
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
