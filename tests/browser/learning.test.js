// The guide and the lessons, by taps on a phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { act } from "./support/actions.js";
import { engine, play, record, recordOf, setRecord, settled, stage } from "./support/stage.js";
import { gameIn, tap } from "./support/table.js";

const { open } = await stage();
const PHONE = { size: [360, 640] };
const says = (game, text) => game.locator(".tray").getByText(text).waitFor();

/** Taps something once the table has passed the turn, and counts it. */
async function counted(game, taps, selector) {
  await game.locator(selector).waitFor();
  await settled(game);
  await tap(game, selector, { touch: true });
  taps.push(selector);
}

test("the guide's choice is the second tap and its split the ninth, and its tips go on in a real game", async (t) => {
  const { page, game: first } = await open(t, PHONE);
  const taps = [];
  await counted(first, taps, '[data-action="learn"]');
  await says(first, "Two plates: pick one.");
  await counted(first, taps, '[data-tap="band:0"] span');
  for (const tip of ["Tap a lit cell.", "Take this region.", "A cupcake!"]) {
    await says(first, tip);
    await counted(first, taps, "[data-next]");
  }
  await says(first, "Your turn to fill the plates.");
  await page.reload();
  const game = await gameIn(page);
  await says(game, "Your turn to fill the plates.");
  await counted(game, taps, "[data-next]");
  await says(game, "Make two fair plates.");
  for (const die of ["blue", "pink"]) await counted(game, taps, `[data-tap="item:${die}"]`);
  await says(game, "You get the one that Blue leaves.");
  await counted(game, taps, "[data-next]");
  assert.deepEqual(
    [taps.length, JSON.parse(await recordOf(game)).moves.findLast((move) => /^split/.test(move))],
    [9, "split blue pink"],
  );

  await settled(game);
  await act(game, "end-guide");
  await game.locator(".tray [data-main]").getByText("Roll").waitFor();
  await game.evaluate((element) =>
    ["roll 1 1 1 1 1 1 cream-1", "split", "take tile", "end"].forEach((move) => element.play(move)),
  );
  await says(game, "Use an anthill.");
});

test("a newcomer who skips the guide is told once what a totem is for, and none of the guide's own tips", async (t) => {
  const { page, game } = await open(t, PHONE);
  const moves = ["roll totem totem 1 1 1 1 cream-1", "split orange pink slate yellow", "take rest"];
  await setRecord(game, record(moves, { first: "blue" }, { bots: { blue: "easy" } }));
  await says(game, "A totem adds a spot");
  await counted(game, [], '[data-tap="leaf:blue"]');
  await says(game, "Tap the lit leaf.");
  await page.reload();
  const later = await gameIn(page);
  await says(later, "Tap the lit leaf.");
  await act(later, "undo", "undo");
  await says(later, "You play it first");
});

test("the guide ends on a sum that leaves every leaf in view", async (t) => {
  const { game } = await open(t, PHONE);
  await act(game, "learn");
  await says(game, "Two plates: pick one.");
  const tray = await game.locator(".tray").boundingBox();
  const moves =
    "take tile, use yellow, write d5, end, end, roll 2 1 1 3 1 2 white-0, split, take rest, end, use tile, write b4, end";
  await play(game, ...moves.split(", "));
  await says(game, "You win");
  const { score, sheets } = engine.Game.load(await recordOf(game)).view();
  const figures = [sheets.red.points, score.red - sheets.red.points, `= ${score.red}`];
  assert.deepEqual(await game.locator(".tray-panel b").allTextContents(), figures.map(String));
  assert.deepEqual(await game.locator(".tray").boundingBox(), tray);
});

test("a lesson is failed, tried again and solved, and is taken up there after a reload", async (t) => {
  const before = () => (localStorage["marabunta:learning"] ??= '{"told":["done"]}');
  const { page, game } = await open(t, { ...PHONE, before });
  const write = async (...cells) => {
    for (const cell of cells) await counted(game, [], `[data-tap="cell:${cell}"]`);
    await act(game, "primary");
  };
  await act(game, "more", "learn");
  await act(game, "lesson-walls", "begin");
  await says(game, "Write both 3s.");
  await write("a7");
  await says(game, "There was a way to");
  await act(game, "retry");
  await act(game, "first-step");
  await game.locator('[data-cell="b6"][data-suggested]').waitFor();
  await write("b6", "c6");
  await says(game, "The first 3 opens a way into");

  await act(game, "next");
  await says(game, "2/4 · Write the 1.");
  const stored = await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes(":lesson:"))[1]);
  const frozen = readFileSync(new URL("../frozen/open-lesson-1.json", import.meta.url), "utf8");
  assert.deepEqual(JSON.parse(stored), JSON.parse(frozen));
  await page.reload();
  const later = await gameIn(page);
  await says(later, "2/4 · Write the 1.");
  await act(later, "close");
  await later.locator('[aria-current="step"]').waitFor();
  assert.equal(await later.locator('[aria-current="step"] [data-solved]').count(), 1);

  // A lesson that was left stays away, and the title leads on to its first unsolved position.
  await page.reload();
  const last = await gameIn(page);
  await act(last, "lesson", "begin");
  await says(last, "2/4 · Write the 1.");
});
