// The clock, resigning and the pencil, by taps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, play, record, recordOf, setRecord, settled, stage } from "./support/stage.js";
import { setOptions, startGame } from "./support/start.js";
import { gameIn, movesOf, tap } from "./support/table.js";

const { open } = await stage();
const ROLL = "roll 1 2 3 0 1 1 white-0";
const action = (name) => `[data-action="${name}"]`;
const cell = (name) => `[data-tap="cell:${name}"]`;
async function taps(game, ...selectors) {
  for (const selector of selectors) await tap(game, selector);
}

test("a clock ticks without touching the table, pauses, outlasts a reload, and goes on to the rematch", async (t) => {
  const { page, game } = await open(t);
  await setOptions(game, '[name="clock"][value="5+10"]');
  await startGame(game);
  const clock = (player) => page.locator(`[data-clock="${player}"]`);
  assert.deepEqual([await clock("red").textContent(), await clock("blue").textContent()], ["5:00", "5:00"]);
  await play(game, ROLL);
  await page.locator('[data-clock="red"]:not(:text("5:00"))').waitFor();
  const touched = await game.evaluate(
    ({ shadowRoot }) =>
      new Promise((done) => {
        const changes = { subtree: true, childList: true, attributes: true, characterData: true };
        const report = (all) => done(all.map(({ target }) => target.className));
        new MutationObserver(report).observe(shadowRoot.querySelector(".table"), changes);
      }),
  );
  assert.deepEqual(touched, ["clock"]);

  await page.reload();
  await gameIn(page);
  await page.getByRole("button", { name: "Resume" }).waitFor();
  const { spent } = JSON.parse(await recordOf(game)).meta.clock;
  assert.ok(spent.red >= 2000 && spent.blue === 0);
  await tap(game, ".tray .primary");
  await page.locator('[data-clock="red"][data-running]').waitFor();
  await tap(game, action("pause"));
  assert.equal(await page.locator("[data-running]").count(), 0);

  await taps(game, '[data-tap="button:menu"]', action("resign"));
  await game.locator(action("resign-blue")).waitFor();
  await tap(game, action("resign-blue"));
  await game.locator('[data-panel="result"]').getByText("Won by resignation.").waitFor();
  assert.deepEqual(await movesOf(game), [ROLL, "resign blue"]);
  await tap(game, action("rematch"));
  await game.locator('[data-panel="result"]').waitFor({ state: "detached" });
  assert.deepEqual(JSON.parse(await recordOf(game)).meta.clock, { minutes: 5, increment: 10 });

  await setRecord(game, record([ROLL], SMALL, { clock: { minutes: 0.005 } }));
  await game.locator('[data-panel="result"]').getByText("Won on time.").waitFor();
  assert.deepEqual(await movesOf(game), [ROLL, "timeout red"]);
});

test("a clock stops behind the title screen, and opening the game again gives back no time", async (t) => {
  const { page, game } = await open(t);
  await setOptions(game, '[name="clock"][value="5+10"]');
  await startGame(game);
  await play(game, ROLL);
  await page.locator('[data-clock="red"]:not(:text("5:00"))').waitFor();
  await taps(game, '[data-tap="button:menu"]', action("saved"), action("open"));
  await page.getByRole("button", { name: "Resume" }).waitFor();
  assert.ok(JSON.parse(await recordOf(game)).meta.clock.spent.red >= 1000);
  await tap(game, ".tray .primary");
  await page.locator("[data-running]").waitFor();
  await taps(game, '[data-tap="button:menu"]', action("new"));
  await game.locator('[data-panel="title"]').waitFor();
  assert.equal(await page.locator("[data-running]").count(), 0);
});

test("both players pencil, see the score, and play their parts; a replay's what-if has a verdict", async (t) => {
  const { page, game } = await open(t);
  await setRecord(game, record([ROLL], SMALL));
  const scores = () => game.locator(".pencil .lines b").allTextContents();
  await taps(game, '[data-tap="item:blue"]', action("pencil"), action("pencil-red"), action("pencil-rest"));
  await taps(game, '[data-tap="item:tile"]', cell("d3"));
  assert.deepEqual(await scores(), ["0 : 0", "2 : 0"]);
  await tap(game, action("rub-out"));
  assert.deepEqual(await scores(), ["0 : 0", "0 : 0"]);
  await taps(game, action("pencil-red"), '[data-tap="item:tile"]', cell("b1"));
  assert.deepEqual(await movesOf(game), [ROLL]);
  assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage))).includes("write"));
  await tap(game, action("play-pencilled"));

  await settled(game);
  await taps(game, action("pencil"), action("pencil-rest"), '[data-tap="item:orange"]', cell("a2"));
  assert.deepEqual(await scores(), ["0 : 0", "0 : 2"]);
  await taps(game, action("play-pencilled"), ".tray .primary", action("confirm"));
  await settled(game);
  await tap(game, action("play-plan"));
  const round = [ROLL, "split blue", "take rest", "use orange", "anthill a2", "end", "use tile", "write b1"];
  assert.deepEqual(await movesOf(game), round);

  await taps(game, '[data-tap="button:menu"]', action("replay"), action("what-if"));
  for (let turn = 0; turn < 3; turn++) {
    await game.locator(action("show-play-1")).waitFor();
    await tap(game, action("show-play-1"));
  }
  await game
    .locator(".tray")
    .getByText(/played out|wins|draw/)
    .first()
    .waitFor();
  await game.locator(".chances:not([data-waiting])").waitFor();
  const [red, blue] = (await game.locator(".chances b").allTextContents()).map((text) => parseInt(text));
  assert.equal(red + blue, 100);
  await tap(game, action("leave-pencil"));
  await game.locator(action("what-if")).waitFor();
  assert.deepEqual(await movesOf(game), round);
});

test("on a phone, the pencil covers no clock or prompt, and a notice no panel", async (t) => {
  const { page, game } = await open(t, { size: [740, 360] });
  await setRecord(game, record([ROLL], SMALL, { clock: { minutes: 5 } }));
  const isAbove = async (upper, lower) => {
    const [one, other] = await Promise.all([upper, lower].map((part) => game.locator(part).boundingBox()));
    assert.ok(one.y + one.height <= other.y, `${upper} covers ${lower}`);
  };
  await game.locator(action("pause")).waitFor();
  await taps(game, '[data-tap="item:blue"]', action("pencil"));
  await game.locator(".pencil").waitFor();
  await isAbove(".table-aside", '[data-clock="red"]');
  await isAbove(".table-aside", ".tray");
  await tap(game, action("leave-pencil"));

  await page.setViewportSize({ width: 390, height: 600 });
  await page.evaluate(() => (Storage.prototype.setItem = () => JSON.parse("full")));
  await play(game, "split blue");
  await tap(game, '[data-tap="button:menu"]');
  await isAbove(".notice", ".panel");
});
