// Hints and the review on the table. Their logic is tested under Node and in Rust.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bot } from "../node/support/bot.js";
import { act } from "./support/actions.js";
import { until } from "./support/browsers.js";
import { engine, playedUntil, recordOf, setRecord, settled, stage } from "./support/stage.js";
import { movesOf, tap } from "./support/table.js";

const { open } = await stage();
const PHONE = [360, 640];
const OFFERED = { ...JSON.parse(readFileSync(new URL("../cases/hint-order.json", import.meta.url))), meta: {} };
const action = (name) => `[data-action="${name}"]`;
const cellsOf = (moves) => moves.flatMap((move) => move.match(/ ([a-p]\d+)$/)?.[1] ?? []);
const marked = (game) =>
  game.locator("[data-cell][data-suggested]").evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).sort());
const said = (game, words) => game.locator(".prompt", { hasText: words }).waitFor();
const percent = (chance) => Math.round(100 * chance);

test("on a phone, a hint rates the player's own split, and marks a turn one step at a time", async (t) => {
  const { game } = await open(t, { size: PHONE });
  await setRecord(game, JSON.stringify({ ...OFFERED, moves: OFFERED.moves.slice(0, -1) }));
  await tap(game, '[data-tap="item:blue"]');
  await act(game, "hint");
  const split = engine.hint(engine.Game.load(await recordOf(game)), { own: ["split blue"] });
  await said(game, `Your split is ${percent(split.own.chance)}% to win, and the best ${percent(split.chance)}%.`);
  assert.equal(await game.locator('.item[aria-pressed="true"]').count(), 2, "the player's split is kept");
  await act(game, "play-hint", "primary");
  assert.equal((await movesOf(game)).at(-1), split.moves[0]);

  await setRecord(game, JSON.stringify(OFFERED));
  const { moves, chance } = engine.hint(engine.Game.load(await recordOf(game)));
  await settled(game);
  const map = await game.locator(".map").boundingBox();
  const undo = await game.locator(action("undo")).boundingBox();
  await act(game, "hint");
  await said(game, /Take the marked plate\.\s*The plan: \w+/);
  assert.deepEqual(await game.locator(action("undo")).boundingBox(), undo, "a second tap on Hint cannot land on Undo");
  await act(game, "hint");
  await said(game, /^To \w+/);
  while (!/% to win/.test(await game.locator(".line").textContent())) await act(game, "hint");
  await said(game, `${percent(chance)}% to win`);
  assert.equal(await game.locator(".table-aside:visible").count(), 0, "nothing opens");
  assert.deepEqual(await marked(game), cellsOf(moves).sort());
  assert.deepEqual(await game.locator(".map").boundingBox(), map);
  while (await game.locator(action("play-hint")).count()) {
    await act(game, "play-hint");
    assert.ok((await marked(game)).length <= 1);
  }
  assert.deepEqual((await movesOf(game)).slice(OFFERED.moves.length), moves);
});

test("a review opens on the turning point, compares a mistake with the better play, and lets it be tried", async (t) => {
  const { page, game } = await open(t, { size: PHONE });
  const played = JSON.parse(playedUntil((view) => view.round === 3));
  const finished = JSON.stringify({ ...played, format: 2, moves: [...played.moves, "resign red"] });
  await setRecord(game, finished);
  const map = await game.locator(".map").boundingBox();
  await act(game, "review");
  await game.locator(".coach-sentence").waitFor();
  await page.keyboard.press("Escape");
  await act(game, "review");
  await game.locator(action("luck")).waitFor();

  const { luck, accuracy, decisions, turningPoint } = await bot.review(finished);
  const figures = await game.locator(".coach-accuracy b").allTextContents();
  assert.deepEqual(
    figures,
    [accuracy.blue, accuracy.red].map((figure) => `${Math.round(figure)}%`),
  );
  await act(game, "luck");
  const shownLuck = await game.locator('[data-row="luck"] td').textContent();
  assert.equal(Number(shownLuck.replace("−", "-")), percent(luck.blue) + 0);

  const errors = decisions.filter(({ theme }) => theme);
  const turning = decisions[turningPoint];
  const mistakes = [turning, ...errors.filter((it) => it !== turning).sort((a, b) => b.cost - a.cost)];
  const title = (mistake) => `Mistake ${mistakes.indexOf(mistake) + 1} of ${mistakes.length}`;
  await act(game, "luck");
  const card = await game.locator(".coach-card").boundingBox();
  const marks = await game
    .locator("[data-cell][data-suggested]")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
  assert.ok(
    marks.some(({ top, bottom }) => top > 56 && bottom < card.y),
    "the better play is in view",
  );
  await act(game, "show-me");
  assert.equal(await game.locator(".heading h2").textContent(), title(turning));
  assert.deepEqual(await game.locator(".map").boundingBox(), map);
  const turn = mistakes.findLast(({ kind, best }) => kind === "turn" && cellsOf(best).length);
  for (const mistake of mistakes.slice(0, mistakes.indexOf(turn) + 1)) {
    await act(game, "show-best");
    await game
      .locator(`${action("show-best")}[aria-pressed="true"]`, {
        hasText: `${percent(mistake.chance + mistake.cost)}% to win`,
      })
      .waitFor();
    if (mistake.kind !== "turn") assert.ok(await game.locator("[data-moved]").count(), "other plates are marked");
    if (mistake !== turn) await act(game, "next");
  }
  assert.deepEqual(await marked(game), cellsOf(turn.best).sort());

  await act(game, "lesson", "begin");
  await said(game, "1/4");
  await act(game, "close");
  await game.locator(".heading h2", { hasText: title(turn) }).waitFor();

  await act(game, "retry");
  await until(async () => (await marked(game)).length === 0);
  await act(game, "primary", "confirm");
  await said(game, "Not quite.");
  await act(game, "close");
  await game.locator(".heading h2", { hasText: title(turn) }).waitFor();
  await game.locator(".coach-chart").click({ position: { x: 2, y: 20 } });
  await game.locator(".heading h2", { hasText: title(errors[0]) }).waitFor();
  await act(game, "what-if");
  await said(game, /To win: Red \d+%, Blue \d+%/);
  await act(game, "close", "close");
  await game.locator(".heading").waitFor({ state: "detached" });
  assert.deepEqual(await movesOf(game), JSON.parse(finished).moves);
});
