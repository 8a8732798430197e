// The clock, resigning and the pencil, by taps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { act, offered } from "./support/actions.js";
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
  await act(game, "resume");
  await page.locator('[data-clock="red"][data-running]').waitFor();
  await act(game, "pause");
  assert.equal(await page.locator("[data-running]").count(), 0);

  await act(game, "resign", "resign-blue");
  await game.locator(".ribbon").getByText("Red wins by resignation").waitFor();
  assert.deepEqual(await movesOf(game), [ROLL, "resign blue"]);
  await tap(game, action("rematch"));
  await game.locator('[data-panel="result"]').waitFor({ state: "detached" });
  assert.deepEqual(JSON.parse(await recordOf(game)).meta.clock, { minutes: 5, increment: 10 });

  await setRecord(game, record([ROLL], SMALL, { clock: { minutes: 0.005 } }));
  await game.locator(".ribbon").getByText("Blue wins on time").waitFor();
  assert.deepEqual(await movesOf(game), [ROLL, "timeout red"]);
});

test("a clock stops behind the title screen, and opening the game again gives back no time", async (t) => {
  const { page, game } = await open(t);
  await setOptions(game, '[name="clock"][value="5+10"]');
  await startGame(game);
  await play(game, ROLL);
  await page.locator('[data-clock="red"]:not(:text("5:00"))').waitFor();
  await act(game, "home", "saved");
  await game.locator('[data-panel="saved"]').waitFor();
  await act(game, "open");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  assert.ok(JSON.parse(await recordOf(game)).meta.clock.spent.red >= 1000);
  await act(game, "resume");
  await page.locator("[data-running]").waitFor();
  await act(game, "home");
  await game.locator('[data-panel="title"]').waitFor();
  assert.equal(await page.locator("[data-running]").count(), 0);
});

test("both players pencil, see the score, and play their parts", async (t) => {
  const { page, game } = await open(t);
  await setRecord(game, record([ROLL], SMALL));
  const scores = () => game.locator(".pencil b").allTextContents();
  await taps(game, '[data-tap="item:blue"]', action("pencil"));
  await game.locator(".pencil").waitFor();
  await act(game, "other-side", "pencil-rest");
  await taps(game, '[data-tap="item:tile"]', cell("d3"));
  assert.deepEqual(await scores(), ["0 : 0", "2 : 0"]);
  await act(game, "rub-out");
  assert.deepEqual(await scores(), ["0 : 0", "0 : 0"]);
  await taps(game, action("other-side"), '[data-tap="item:tile"]', cell("b1"));
  assert.deepEqual(await movesOf(game), [ROLL]);
  assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage))).includes("write"));
  await tap(game, action("play-pencilled"));

  await settled(game);
  await taps(game, action("pencil"), action("pencil-rest"), '[data-tap="item:orange"]', cell("a2"));
  assert.deepEqual(await scores(), ["0 : 0", "0 : 2"]);
  await act(game, "play-pencilled", "primary", "confirm");
  await settled(game);
  await tap(game, action("play-plan"));
  const round = [ROLL, "split blue", "take rest", "use orange", "anthill a2", "end", "use tile", "write b1"];
  assert.deepEqual(await movesOf(game), round);
});

test("closing the pencil shows the hint again, and the menu over a puzzle leaves the game behind it alone", async (t) => {
  const { game } = await open(t, { size: [360, 640] });
  await setRecord(game, record([ROLL], SMALL, { clock: { minutes: 5 } }));
  await act(game, "hint");
  await game.locator("[data-next]").waitFor();
  const hinted = await game.locator(".prompt").textContent();
  await act(game, "pencil");
  await game.locator(".pencil").waitFor();
  await act(game, "close");
  assert.equal(await game.locator(".prompt").textContent(), hinted);

  await act(game, "home", "more", "puzzles");
  await game.locator(`[data-panel="puzzles"] ${action("todays")}`).click();
  await game.locator(".shade").waitFor({ state: "hidden" });
  const ofTheGame = (await offered(game)).filter((name) =>
    ["share", "resign", "review", "pause", "resume"].includes(name),
  );
  assert.deepEqual(ofTheGame, []);
  await act(game, "close", "resume");
  assert.deepEqual([await game.locator(".prompt").textContent(), await movesOf(game)], [hinted, [ROLL]]);
});
