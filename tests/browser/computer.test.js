// Playing against the computer, and learning from it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/browsers.js";
import { SMALL, engine, noteOf, playedUntil, record, recordOf, setRecord, settled, stage } from "./support/stage.js";
import { movesOf, playByTaps, startGame, tap } from "./support/table.js";

const { open } = await stage();
const ROLL = "roll 1 2 3 0 totem crate white-0";
const against = (moves, setup) => record(moves, setup, { bots: { blue: "easy" } });

/** Runs in the page: holds back the Worker's replies until `window.deliver()`. */
function holdReplies() {
  const held = (window.held = []);
  window.deliver = () => held.splice(0).forEach((reply) => reply());
  window.Worker = class extends Worker {
    set onmessage(receive) {
      this.addEventListener("message", (event) => held.push(() => receive(event)));
    }
  };
}

test("a first-time player is offered easy, and the computer plays a whole game in either seat", async (t) => {
  const { page, game } = await open(t);
  await tap(game, 'input[value="computer"]');
  assert.ok(await game.locator('input[value="easy"]').isChecked());
  await tap(game, 'input[name="seat"][value="red"]');
  await startGame(game);
  await until(async () => (await movesOf(game)).length === 2);
  assert.match(await game.locator(".line").textContent(), /Blue: take a group/);
  assert.equal(page.workers().length, 1);
  await setRecord(game, against([], SMALL));
  await playByTaps(game);
  assert.equal(engine.Game.load(await recordOf(game)).view().phase, "over");
});

test("its turn is shown action by action, and Hurry skips the pauses", async (t) => {
  const { page, game } = await open(t);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await setRecord(game, against([ROLL, "split blue green orange"]));
  await until(async () => (await page.clock.runFor(100), (await movesOf(game)).length > 2));
  assert.equal((await movesOf(game)).length, 3);
  await page.clock.runFor(900);
  assert.match(await noteOf(game), /^Easy bot (writes|spends|colours|ticks)/);
  assert.notEqual((await movesOf(game)).at(-1), "end");
  await tap(game, ".tray .primary");
  await page.clock.runFor(50);
  assert.equal((await movesOf(game)).at(-1), "end");
  await page.clock.runFor(600);
  await tap(game, ".tray .primary");
  assert.ok(await game.locator(".shade").isHidden(), "one more tap on Hurry is not End turn");
});

test("it waits while a panel hides the table", async (t) => {
  const { page, game } = await open(t);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await setRecord(game, against([], { first: "blue" }));
  await tap(game, '[data-tap="button:log"]');
  await page.clock.runFor(10_000);
  assert.deepEqual(await movesOf(game), []);
  await page.keyboard.press("Escape");
  await page.clock.runFor(2000);
  assert.equal((await movesOf(game)).length > 0, true);
});

const INTERRUPTIONS = {
  "an undo": (game) => tap(game, '[data-tap="button:undo"]'),
  "a load": (game) => setRecord(game, record([ROLL, "split pink"])),
  async "a new game"(game) {
    await tap(game, '[data-tap="button:menu"]');
    await tap(game, '[data-action="new"]');
    await startGame(game);
  },
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`after ${name}, its late reply is dropped`, async (t) => {
    const { page, game } = await open(t, { before: holdReplies });
    await page.clock.install();
    await setRecord(game, against([ROLL, "split blue"]));
    await until(() => page.evaluate(() => window.held.length));
    await interrupt(game);
    const before = await recordOf(game);
    await page.evaluate(() => window.deliver());
    await page.clock.runFor(5000);
    assert.equal(await recordOf(game), before);
  });
}

const WORKERS = {
  "cannot be made": () =>
    (window.Worker = class {
      constructor() {
        throw new Error("refused");
      }
    }),
  dies: () =>
    (window.Worker = class extends Worker {
      postMessage() {
        setTimeout(() => this.dispatchEvent(new Event("error")));
      }
    }),
  "never answers": () =>
    (window.Worker = class extends Worker {
      postMessage() {}
    }),
};
for (const [trouble, before] of Object.entries(WORKERS)) {
  test(`when its Worker ${trouble}, it still moves`, async (t) => {
    const { page, game } = await open(t, { before });
    await page.clock.install();
    await setRecord(game, against([ROLL, "split blue"]));
    await until(async () => (await page.clock.runFor(4000), (await movesOf(game)).at(-1) === "end"));
    assert.equal(page.workers().length, 0);
  });
}

test("a hint shows a split, a choice and a turn on the table, with a reason, and can be followed", async (t) => {
  const { game } = await open(t);
  await setRecord(game, record([ROLL]));
  const hint = async (words) => {
    await settled(game);
    const expected = engine.hint(engine.Game.load(await recordOf(game))).moves;
    const before = await movesOf(game);
    await tap(game, '[data-tap="button:hint"]');
    await game.locator(".note", { hasText: words }).waitFor();
    assert.deepEqual(await movesOf(game), before);
    return expected;
  };
  const [split] = await hint(/^Hint: offer this split\. It \w+/);
  await tap(game, ".tray .primary");
  assert.equal((await movesOf(game)).at(-1), split);
  const turn = await hint(/^Hint: take the marked group\. It \w+/);
  assert.match(await game.locator(".band[data-suggested]").getAttribute("aria-label"), /^Suggested: Take/);
  await tap(game, ".band[data-suggested] span");
  const cells = turn.flatMap((move) => move.match(/ ([a-p]\d+)$/)?.[1] ?? []);
  const marked = await game
    .locator("[data-cell][data-suggested]")
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
  assert.deepEqual([(await movesOf(game)).at(-1), marked.sort()], [turn[0], cells.toSorted()]);
  assert.match(await noteOf(game), /^Hint: play as marked/);
  const first = await game.locator(`[data-cell="${cells[0]}"]`).getAttribute("aria-label");
  assert.match(first, new RegExp(`^Suggested mark 1: (write \\d on|cross out) ${cells[0]},`));
});

test("a review shows progress, can be cancelled, and shows a better play on the table", async (t) => {
  const { page, game } = await open(t);
  const finished = playedUntil();
  await setRecord(game, finished);
  await tap(game, ".tray .primary");
  for (const cancelled of [true, false]) {
    await tap(game, '[data-action="review"]');
    await until(() => game.locator("progress").evaluate((bar) => bar.value > 0));
    if (cancelled) await page.keyboard.press("Escape");
  }
  const review = game.locator('[data-panel="review"]');
  assert.match(
    await review.textContent(),
    /Winning chance by round.*The dice favoured.*Round \d+, the (split|choice|turn): −\d+%/,
  );
  await tap(game, '[data-action="show"] >> nth=0');
  assert.match(await noteOf(game), /^(A better|The other)/);
  await tap(game, '[data-action="leave"]');
  await review.waitFor();
  assert.deepEqual(await movesOf(game), JSON.parse(finished).moves);
});
