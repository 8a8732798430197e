// Hints and the review on the table. Their logic is tested under Node and in Rust.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { until } from "./support/browsers.js";
import { engine, noteOf, playedUntil, recordOf, setRecord, settled, stage } from "./support/stage.js";
import { movesOf, tap } from "./support/table.js";

const { open } = await stage();
const OFFERED = { ...JSON.parse(readFileSync(new URL("../cases/hint-order.json", import.meta.url))), meta: {} };
const action = (name) => `[data-action="${name}"]`;
const cellsOf = (moves) => moves.flatMap((move) => move.match(/ ([a-p]\d+)$/)?.[1] ?? []);
const marked = (game) =>
  game.locator("[data-cell][data-suggested]").evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).sort());

test("on a phone, a hint rates the player's own split, and points at each step of a turn", async (t) => {
  const { game } = await open(t, { size: [390, 760] });
  await setRecord(game, JSON.stringify({ ...OFFERED, moves: OFFERED.moves.slice(0, -1) }));
  await tap(game, '[data-tap="item:blue"]');
  await tap(game, '[data-tap="button:hint"]');
  const own = await game.locator('[data-play="own"]').textContent();
  const expected = engine.hint(engine.Game.load(await recordOf(game)), { own: ["split blue"] });
  assert.match(own, new RegExp(`^Your split: a blunder${Math.round(100 * expected.own.chance)}%`));
  assert.equal(await game.locator('.item[aria-pressed="true"]').count(), 2, "the player's split is kept");
  await game.locator(action("show-best")).click();
  await tap(game, ".tray .primary");
  assert.equal((await movesOf(game)).at(-1), expected.moves[0]);

  await setRecord(game, JSON.stringify(OFFERED));
  const { moves, chance } = engine.hint(engine.Game.load(await recordOf(game)));
  await settled(game);
  const map = await game.locator(".map").boundingBox();
  await tap(game, '[data-tap="button:hint"]');
  assert.match(await game.locator(".coach-line").textContent(), new RegExp(`: ${Math.round(100 * chance)}%`));
  assert.deepEqual(await game.locator(".map").boundingBox(), map);
  assert.match(await noteOf(game), /^Hint: take the marked plate\. It \w+/);
  assert.match(await game.locator(".band[data-suggested]").getAttribute("aria-label"), /^Suggested: Take/);
  await tap(game, ".band[data-next] span");
  const cells = cellsOf(moves);
  assert.deepEqual(await marked(game), cells.toSorted());
  const first = await game.locator(`[data-cell="${cells[0]}"]`).getAttribute("aria-label");
  assert.match(first, new RegExp(`^Suggested mark 1: write \\d on ${cells[0]},`));

  await tap(game, '[data-tap="group:blue:6"]');
  await until(async () => (await marked(game)).length === 0);
  await tap(game, '[data-tap="button:undo"]');
  assert.deepEqual(await marked(game), cells.toSorted());
  while (await game.locator("[data-next]").count()) await tap(game, "[data-next]");
  assert.deepEqual((await movesOf(game)).slice(OFFERED.moves.length), moves);
});

test("a review can be cancelled, shows a better play, lets it be tried, and keeps it marked", async (t) => {
  const { page, game } = await open(t);
  const played = JSON.parse(playedUntil((view) => view.round === 3));
  const finished = JSON.stringify({ ...played, format: 2, moves: [...played.moves, "resign red"] });
  await setRecord(game, finished);
  await tap(game, '[data-tap="button:menu"]');
  await game.locator(`[data-panel="menu"] ${action("review")}`).click();
  await game.locator(".coach progress").waitFor();
  await page.keyboard.press("Escape");
  await game.locator(`[data-panel="result"] ${action("review")}`).click();

  const review = new engine.Review(engine.Game.load(finished));
  while (review.step() < 1);
  const { luck, accuracy, decisions } = review.report();
  const shownLuck = await game.locator('[data-row="luck"] td').textContent();
  assert.equal(Number(shownLuck.replace("−", "-")), Math.round(100 * luck.blue) + 0);
  const figures = await game.locator(".coach-accuracy b").allTextContents();
  assert.deepEqual(figures.map(Number), [accuracy.red, accuracy.blue].map(Math.round));
  assert.equal(await game.locator("[data-decision]").count(), 9);

  const index = decisions.findIndex(({ kind, cost, best }) => kind === "turn" && cost > 0.03 && cellsOf(best).length);
  const { at, best } = decisions[index];
  await game.locator(`[data-decision="${index}"]`).click();
  assert.match(await noteOf(game), /^Better: \w+/);
  assert.deepEqual(await marked(game), cellsOf(best).sort());

  await game.locator(action("retry")).click();
  assert.deepEqual(await marked(game), []);
  await tap(game, ".tray .primary");
  await game.locator(action("confirm")).click();
  await game.locator(".coach h2", { hasText: "There is better" }).waitFor();
  await game.locator(action("back-to-review")).click();
  assert.deepEqual(await movesOf(game), JSON.parse(finished).moves);

  await game.locator(action("play-on")).click();
  await game.locator("[data-next]").waitFor();
  assert.deepEqual([(await movesOf(game)).length, await marked(game)], [at, cellsOf(best).sort()]);
});
