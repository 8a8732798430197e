import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { puzzleOfTheDay } from "../../www/play/puzzles.js";
import { act } from "./support/actions.js";
import { engine, play, record, recordOf, setRecord, stage } from "./support/stage.js";
import { gameIn, movesOf } from "./support/table.js";

const { open, server } = await stage();
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const PUZZLES = JSON.parse(read("../../puzzles/puzzles.json"));
/** Noon of a day whose puzzle is the first that passes a test. */
const dayWith = (isWanted) => (PUZZLES.length * 50 + PUZZLES.findIndex(isWanted) + 0.5) * 86_400_000;
const mapOf = ({ game }) => JSON.parse(engine.readLink(game).record).setup.map;
const isEasy = (it) => it.kind === "choice" && it.difficulty === 1 && mapOf(it) === "basic";
/** Runs in the page. */
const setToday = (time) =>
  (Date.now = (
    (now, start) => () =>
      time + now() - start
  )(Date.now, Date.now()));

const said = (game, words) => game.locator(".prompt", { hasText: words }).waitFor();
const storedGames = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(":game:")));

/** Runs in the page: the words that do not stand on one line. */
function brokenWords(element) {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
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

const solvedDays = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("marabunta:progress")).days);

test("a club's page shows today's puzzle, keeps it over a reload, counts the day and stores no game", async (t) => {
  const today = dayWith(({ kind }) => kind === "finish");
  const { game: code, solution } = puzzleOfTheDay(PUZZLES, today);
  const body = '<marabunta-game mode="puzzle"></marabunta-game>';
  const { page, game } = await open(t, { body, before: setToday, argument: today, bypassCSP: true });
  await said(game, /Win the game in this turn\.\s*Today’s puzzle/);
  await assertAccessible(page);
  await play(game, "end");
  await said(game, "Not quite.");
  await act(game, "retry");
  await play(game, ...solution.slice(0, -1));
  await page.reload();
  const again = await gameIn(page);
  assert.deepEqual(await movesOf(again), [...JSON.parse(engine.readLink(code).record).moves, ...solution.slice(0, -1)]);
  await play(again, "end");
  await said(again, "Solved!");
  assert.deepEqual(await solvedDays(page), [Math.floor(today / 86_400_000)]);
  assert.deepEqual(await storedGames(page), []);
});

test("on a phone, a newcomer's puzzle gives a hint before Give up, in front of a game that stays as it was", async (t) => {
  server.requests.length = 0;
  // On this day the first easy puzzle is also the day's, and the newcomer must be offered another.
  const today = { before: setToday, argument: dayWith(isEasy) };
  const { page, game } = await open(t, { path: "?lang=pl", size: [320, 640], bypassCSP: true, ...today });
  await setRecord(game, record([]));
  await play(game, "roll");
  const before = await recordOf(game);
  assert.ok(!server.requests.some((path) => path.includes("puzzles.json")));
  await act(game, "home", "more", "puzzles");
  await game.locator('[data-panel="puzzles"]').waitFor();
  await assertAccessible(page);
  assert.deepEqual(await game.locator('[data-panel="puzzles"]').evaluate(brokenWords), []);
  await act(game, "easy");
  await said(game, "Weź lepszy talerz.");
  await page.reload();
  const again = await gameIn(page);
  const kept = await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes(":puzzle:"))[1]);
  assert.equal(isEasy(JSON.parse(kept).puzzle), true);
  await said(again, "Weź lepszy talerz.");
  assert.equal(await again.locator('[data-action="give-up"]').count(), 0);
  await act(again, "hint");
  await said(again, "Poszukaj sposobu");
  await act(again, "give-up");
  await said(again, "Rozwiązanie.");
  await act(again, "close");
  await again.locator('.items[data-phase="split"]').waitFor();
  assert.equal(await recordOf(again), before);
});

test("a mistake that an earlier release stored opens as a puzzle", async (t) => {
  const before = (text) => localStorage.setItem("marabunta:progress", text);
  const { game } = await open(t, { path: "?mode=puzzle", before, argument: read("../frozen/progress-1.json") });
  await said(game, "Today’s puzzle");
  await act(game, "puzzles");
  await game.locator('[data-panel="puzzles"]').waitFor();
  await act(game, "own");
  await said(game, "From your game");
});
