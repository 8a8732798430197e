import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { puzzleOfTheDay } from "../../www/play/puzzles.js";
import { SMALL, engine, play, record, recordOf, setRecord, stage } from "./support/stage.js";
import { gameIn, movesOf, tap } from "./support/table.js";

const { open, server } = await stage();
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const PUZZLES = JSON.parse(read("../../puzzles/puzzles.json"));
/** Noon of a day whose puzzle is of this kind. */
const dayWith = (kind) => (PUZZLES.length * 50 + PUZZLES.findIndex((it) => it.kind === kind) + 0.5) * 86_400_000;
/** Runs in the page. */
const setToday = (time) =>
  (Date.now = (
    (now, start) => () =>
      time + now() - start
  )(Date.now, Date.now()));

const act = (game, action) => tap(game, `[data-action="${action}"]:visible`);
const judged = (game, status) => game.locator(`.puzzle-card[data-status="${status}"]`).waitFor();
const figure = (game, name) => game.locator(`[data-figure="${name}"] b`).textContent();
const storedGames = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(":game:")));

async function visit(game, name) {
  await tap(game, '[data-tap="button:menu"]');
  await act(game, name);
  await game.locator(`[data-panel="${name}"]`).waitFor();
}

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run(document.querySelector("marabunta-game"), { rules: { "target-size": { enabled: true } } }),
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`)),
    [],
  );
}

test("a club's page shows today's puzzle, judges it, counts the day and stores no game", async (t) => {
  const today = dayWith("finish");
  const puzzle = puzzleOfTheDay(PUZZLES, today);
  const body = '<marabunta-game mode="puzzle"></marabunta-game>';
  const { page, game } = await open(t, { body, before: setToday, argument: today, bypassCSP: true });
  assert.deepEqual(await movesOf(game), JSON.parse(engine.readLink(puzzle.game).record).moves);
  assert.match(await game.locator(".puzzle-task").textContent(), /^Today's puzzle: win the game/);
  await assertAccessible(page);
  await play(game, "end");
  await judged(game, "failed");
  await assertAccessible(page);
  await act(game, "retry");
  await play(game, ...puzzle.solution);
  await judged(game, "solved");
  await act(game, "puzzles");
  assert.deepEqual([await figure(game, "streak"), await figure(game, "days")], ["0", "1"]);
  await assertAccessible(page);
  assert.deepEqual(await storedGames(page), []);
});

test("on a phone, a puzzle is played by taps in front of a game, which stays as it was", async (t) => {
  const today = dayWith("choice");
  server.requests.length = 0;
  const { page, game } = await open(t, {
    path: "?lang=pl",
    size: [360, 740],
    before: setToday,
    argument: today,
    bypassCSP: true,
  });
  await setRecord(game, record([]));
  await play(game, "roll");
  const before = [await recordOf(game), await storedGames(page)];
  assert.ok(!server.requests.some((path) => path.includes("puzzles.json")));
  await visit(game, "puzzles");
  await act(game, "todays");
  await game.locator(".puzzle-task").waitFor();
  // The tile's plate, or the other one.
  const { game: code, solution } = puzzleOfTheDay(PUZZLES, today);
  const { items } = engine.Game.load(engine.readLink(code).record).view();
  await tap(game, `[data-tap="item:${items.find(({ group }) => solution[0] === `take ${group}`).name}"]`);
  await judged(game, "solved");
  await assertAccessible(page);
  await act(game, "next");
  await game.locator(".puzzle-card").waitFor({ state: "detached" });
  await act(game, "leave");
  await game.locator(".puzzle-task").waitFor({ state: "detached" });
  assert.equal(await game.locator(".items").getAttribute("data-phase"), "split");
  assert.deepEqual([await recordOf(game), await storedGames(page)], before);
});

test("a win moves the rating and suggests the next level, and the progress page and own mistakes open", async (t) => {
  const before = (text) =>
    localStorage.getItem("marabunta:progress") ?? localStorage.setItem("marabunta:progress", text);
  const { page, game } = await open(t, { before, argument: read("../frozen/progress-1.json"), bypassCSP: true });
  const keeping = page.waitForResponse(/keep-\w+\.js/);
  const first = ["roll 1 1 1 1 1 1 two-crates", "split", "take tile", "end", "use blue", "anthill b1", "end"];
  await setRecord(game, record(first.slice(0, 4), SMALL, { bots: { blue: "normal" } }));
  await keeping;
  await visit(game, "progress");
  const rating = Number(await figure(game, "rating"));
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await play(
    game,
    ...first.slice(4),
    "roll 1 1 1 1 1 1 white-0",
    "split yellow",
    "take tile",
    "use tile",
    "write e2",
    "use yellow",
    "anthill d3",
    "end",
    "end",
  );
  const [, now, gain] = /(\d+) \(\+(\d+)\)/.exec(await game.locator('[data-panel="result"] .rating').textContent());
  assert.equal(now - gain, rating);
  await act(game, "next-level");
  await page.waitForFunction(() => JSON.parse(document.querySelector("marabunta-game").record).meta.bots.blue === 5);

  await page.reload();
  await visit(await gameIn(page), "progress");
  assert.equal(await figure(game, "rating"), now);
  await act(game, "puzzles");
  await tap(game, '[name="kind"][value="own"]');
  await act(game, "start");
  assert.match(await game.locator(".puzzle-task").textContent(), /^From your game/);
  await act(game, "giveUp");
  await judged(game, "shown");
});
