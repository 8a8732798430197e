// Games for scenes, between two players with long names.
import { playedUntil, record } from "../../browser/support/stage.js";

export const NAMES = { red: "Maximilian Featherstone", blue: "Żaneta Brzęczykiewicz" };

const STOPS = {
  roll: ({ round, phase }) => round === 3 && phase === "roll",
  split: ({ round, phase }) => round === 3 && phase === "split",
  choose: ({ round, phase }) => round === 3 && phase === "choose",
  resolve: ({ round, phase }) => round === 3 && phase === "resolve",
  write: ({ round, effect }) => round >= 3 && effect,
  over: () => false,
};
const played = {};

/** The record of a game in its third round, or at its end. `phase` is a key of `STOPS`. */
export function gameAt(phase, meta) {
  const { moves, setup } = (played[phase] ??= JSON.parse(playedUntil(STOPS[phase], { names: NAMES })));
  return record(moves, setup, meta);
}

export const CLOCK = { clock: { minutes: 20, increment: 30 } };
