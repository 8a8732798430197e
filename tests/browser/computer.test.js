// Playing against the computer. tests/node/play.test.js has its pace and its interruptions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { act } from "./support/actions.js";
import { until } from "./support/browsers.js";
import { SMALL, engine, noteOf, record, recordOf, setRecord, stage } from "./support/stage.js";
import { setOptions, toNewGame } from "./support/start.js";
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
  await toNewGame(game, "computer");
  assert.match(await game.locator('input[name="level"]:checked').inputValue(), /^(easy|2)$/);
  await setOptions(game, 'input[name="seat"][value="red"]');
  await startGame(game);
  await until(async () => (await movesOf(game)).length === 2);
  assert.match(await game.locator(".line").textContent(), /Take a plate/);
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
  assert.match(await noteOf(game), /^Nibbler (writes|spends|colours|ticks)/);
  assert.notEqual((await movesOf(game)).at(-1), "end");
  await tap(game, ".tray [data-main]");
  await page.clock.runFor(50);
  assert.equal((await movesOf(game)).at(-1), "end");
  await page.clock.runFor(600);
  await tap(game, ".tray [data-main]");
  assert.ok(await game.locator(".shade").isHidden(), "one more tap on Hurry is not End turn");
});

test("it waits while a panel hides the table", async (t) => {
  const { page, game } = await open(t);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await setRecord(game, against([], { first: "blue" }));
  await tap(game, '[data-tap="button:menu"]');
  await page.clock.runFor(10_000);
  assert.deepEqual(await movesOf(game), []);
  await page.keyboard.press("Escape");
  await page.clock.runFor(2000);
  assert.equal((await movesOf(game)).length > 0, true);
});

test("after a new game, its late reply is dropped", async (t) => {
  const { page, game } = await open(t, { before: holdReplies });
  await page.clock.install();
  await setRecord(game, against([ROLL, "split blue"]));
  await until(() => page.evaluate(() => window.held.length));
  await act(game, "home");
  await startGame(game);
  await page.evaluate(() => window.deliver());
  await page.clock.runFor(5000);
  assert.deepEqual(await movesOf(game), []);
});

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

test("a Worker that failed once is tried again", async (t) => {
  const before = () => {
    const { Worker } = window;
    window.Worker = function () {
      window.Worker = Worker;
      throw new Error("not now");
    };
  };
  const { page, game } = await open(t, { before });
  await page.clock.install();
  await setRecord(game, against([ROLL, "split blue"]));
  await until(async () => (await page.clock.runFor(4000), (await movesOf(game)).at(-1) === "end"));
  await page.clock.fastForward(30_000);
  await setRecord(game, against([ROLL, "split pink"]));
  await until(() => page.workers().length === 1);
});
