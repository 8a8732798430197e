// Puts a puzzle on the table. A game that is there stays behind it, untouched.

import { Match } from "../../play/match.js";
import { puzzleOfTheDay } from "../../play/puzzles.js";
import { showPuzzle } from "./layer.js";
import { showPuzzles } from "./list.js";
import { PuzzleMode } from "./mode.js";
import { minedPuzzles } from "./shelf.js";

/** @import { Hooks, Services } from "../feature.js" */

/** @param {Services} services @returns {import("./manifest.js").Routes & Hooks} */
export function create(services) {
  const { engine, bot, stage, time, open } = services;
  return {
    makeMode: (match, state) => new PuzzleMode(match, state, { bot, time }),
    attend: (sitting) => showPuzzle(services, sitting),
    puzzles: (which = {}) => showPuzzles(services, which),
    async puzzle({ puzzle, wish = { kind: "any", difficulty: 0 } } = {}) {
      const todays = puzzleOfTheDay(await minedPuzzles(), time.now());
      const chosen = puzzle ?? todays;
      const mode = { name: "puzzle", state: { puzzle: chosen, isTodays: chosen.id === todays.id, wish: { ...wish } } };
      const match = Match.load(engine, engine.readLink(chosen.game).record);
      if (!stage.main?.mode.isGame) return open.match(match, { mode });
      stage.uncover(stage.main);
      await open.inFront(match, mode);
    },
  };
}
