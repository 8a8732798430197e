// One whole game, worked out by the engine in Node, and ways to play it in a page or a frame.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Game, initSync } from "../../../pkg/marabunta.js";
import { until } from "../../browser/support/browsers.js";

initSync({ module: readFileSync(new URL("../../../pkg/marabunta_bg.wasm", import.meta.url)) });

export const viewOf = (record) => Game.load(record).view();

function wholeGame() {
  const game = new Game({ seed: "club" });
  for (let legal = game.legalMoves(), turn = 0; legal.length > 0; legal = game.legalMoves(), turn++) {
    const eager = legal.filter(({ kind }) => !["end", "skip"].includes(kind));
    game.play((eager[(turn * 7) % eager.length] ?? legal[0]).text);
  }
  return { moves: JSON.parse(game.save()).moves, result: game.view().result };
}

export const { moves: MOVES, result: RESULT } = wholeGame();
/** The place of a move that one tap on a cell makes, with the turn going on after it. */
export const TAPPED = MOVES.findIndex(
  (move, place) => move.startsWith("write ") && MOVES[place + 1].startsWith("use "),
);
export const recordAt = (count) => JSON.stringify({ format: 1, setup: {}, moves: MOVES.slice(0, count) });

/** The nth game of a page or frame, once it can be used. */
export async function gameIn(page, nth = 0) {
  const game = page.locator("marabunta-game").nth(nth);
  await until(() => game.evaluate((element) => element.matches(":defined")), "the element to be defined");
  await game.evaluate((element) => element.ready);
  return game;
}

export const movesOf = (game) => game.evaluate((element) => JSON.parse(element.record)?.moves ?? null);
export const setRecord = (game, record) => game.evaluate((element, text) => void (element.record = text), record);

/** Opens the game part-way, and makes one move by a real tap. Leaves `TAPPED + 1` moves played and autosaved. */
export async function tapsACell(game) {
  await setRecord(game, recordAt(TAPPED));
  const cell = game.locator(`[data-cell="${MOVES[TAPPED].split(" ")[1]}"]`);
  // The table ignores a tap that comes just after the turn has changed hands.
  await until(
    () => cell.click().then(async () => (await movesOf(game)).length > TAPPED),
    "the tap to make a move",
    20_000,
  );
  assert.deepEqual(await movesOf(game), MOVES.slice(0, TAPPED + 1));
}

/** A tap, and then the game's last moves (or with `whole` all the rest) through `play`, to the result that the engine gave in Node. */
export async function playsToTheEnd(game, { whole = false } = {}) {
  await tapsACell(game);
  const from = whole ? TAPPED + 1 : -3;
  if (!whole) await setRecord(game, recordAt(from));
  const result = await game.evaluate((element, moves) => {
    const over = new Promise((resolve) =>
      element.addEventListener("marabunta-end", ({ detail }) => resolve(detail.result)),
    );
    for (const move of moves) element.play(move);
    return over;
  }, MOVES.slice(from));
  assert.deepEqual(result, RESULT);
}
