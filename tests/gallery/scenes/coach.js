import { CLOCK, gameAt } from "../support/positions.js";

const twoRounds = JSON.parse(gameAt("roll"));
const record = JSON.stringify({ ...twoRounds, format: 2, moves: [...twoRounds.moves, "resign red"] });
const waitFor =
  (name) =>
  ({ game }) =>
    game.locator(`[data-action="${name}"]`).waitFor();
const review = ["review", waitFor("luck")];
/** On an upright tablet, the card lies over the sheets and leaves the map free. */
const except = ".sheet *";

export default {
  hint: { record: gameAt("resolve", CLOCK), steps: ["hint"], shows: '[data-action="play-hint"]' },
  why: {
    record: gameAt("choose"),
    steps: ["hint", waitFor("play-hint"), "hint"],
    shows: "[data-cell][data-suggested]",
  },
  summary: { record, steps: review, except },
  luck: { record, steps: [...review, "luck"], shows: ".coach-account", except },
  mistake: { record, steps: [...review, "show-me", "show-best"] },
  puzzles: { attributes: { mode: "puzzle" }, steps: [waitFor("hint"), "puzzles"], shows: ".puzzle-shelves" },
};
