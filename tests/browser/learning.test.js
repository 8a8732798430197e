// The guide and the lessons, by taps on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { act } from "./support/actions.js";
import { recordOf, settled, stage } from "./support/stage.js";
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
  for (const tip of ["Tap a lit cell.", "Take the lead here.", "A cupcake!"]) {
    await says(first, tip);
    await counted(first, taps, "[data-next]");
  }
  await says(first, "Now you fill the plates.");
  await page.reload();
  const game = await gameIn(page);
  await says(game, "Now you fill the plates.");
  await counted(game, taps, "[data-next]");
  await says(game, "Make two fair plates.");
  for (const die of ["blue", "pink"]) await counted(game, taps, `[data-tap="item:${die}"]`);
  await says(game, "You get the one that Blue leaves.");
  await counted(game, taps, "[data-next]");
  assert.deepEqual([taps.length, JSON.parse(await recordOf(game)).moves.findLast((move) => /^split/.test(move))], [9, "split blue pink"]);

  await settled(game);
  await act(game, "end-guide");
  await game.locator(".tray [data-main]").getByText("Roll").waitFor();
  await game.evaluate((element) => ["roll 1 1 1 1 1 1 cream-1", "split", "take tile", "end"].forEach((move) => element.play(move)));
  await says(game, "This costs an anthill.");
});

test("a lesson is failed, tried again and solved, and is taken up there after a reload", async (t) => {
  const before = () => (localStorage["marabunta:learning"] ??= '{"told":["done"]}');
  const { page, game } = await open(t, { ...PHONE, before });
  const write = async (...cells) => {
    for (const cell of cells) await counted(game, [], `[data-tap="cell:${cell}"]`);
    await act(game, "primary");
  };
  await act(game, "more", "learn");
  await act(game, "lesson-walls");
  await says(game, "Write both 3s.");
  await write("a7");
  await says(game, "Not quite.");
  await act(game, "retry");
  await write("b6", "c6");
  await says(game, "The first 3 opens a way into");

  await page.reload();
  const later = await gameIn(page);
  await act(later, "lesson");
  await says(later, "Write the 1.");
  await act(later, "close");
  assert.equal(await later.locator('[aria-current="step"] [data-solved]').count(), 1);
});
