// What the league's tests and its benchmark share.
import { tablesOf } from "../../../www/features/league/fixtures.js";
import { Game, League } from "../engine.js";

/** A seeded source of whole numbers below a bound. */
export function dice(seed) {
  let state = seed * 7919 + 1;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** A league with these players, or with that many. */
export function leagueOf(players, options = {}) {
  const league = new League({ name: "Club", system: "swiss", seed: "club", ...options });
  const names = Array.isArray(players) ? players : Array.from({ length: players }, (_, place) => `P${place + 1}`);
  for (const name of names) league.apply({ kind: "add", name });
  return league;
}

export { tablesOf };

/** Gives each open table a result: mostly a score, often a draw, and now and then a forfeit. */
export function playOpenTables(league, roll) {
  for (const { at } of tablesOf(league.view()).filter(({ result }) => !result)) {
    const outcome = roll(8)
      ? { score: { red: 15 + roll(5), blue: 15 + roll(5) } }
      : { forfeit: ["red", "blue", "both"][roll(3)] };
    league.apply({ kind: "result", ...at, ...outcome });
  }
}

/** The record of a whole game of random moves. */
export function randomRecord(seed, setup = {}) {
  const [game, roll] = [new Game({ seed: `game ${seed}`, ...setup }), dice(seed)];
  for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
    const keen = moves.filter(({ kind }) => kind !== "end" && kind !== "skip");
    const choices = keen.length > 0 ? keen : moves;
    game.play(choices[roll(choices.length)].text);
  }
  const record = game.save();
  game.free();
  return record;
}
