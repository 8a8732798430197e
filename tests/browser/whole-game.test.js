// Whole games, played only as a person could.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { ENGINES, openBrowser, skipReason } from "./support/browsers.js";
import { engine, fixRandomness, playedUntil, recordOf, stage } from "./support/stage.js";
import { toNewGame } from "./support/start.js";
import { gameIn, nextTap, playByTaps, startGame, tap } from "./support/table.js";

const { server, open } = await stage();
const NEXT_MOVE = '[data-lit], [data-main], [data-action="confirm"]';

describe("a whole game", { concurrency: true }, () => {
  it("is played by touch, from the new-game screen to the final score, with a reload in the middle", async (t) => {
    const { page, game } = await open(t, { before: fixRandomness, argument: 1, reducedMotion: "no-preference" });
    assert.match(await game.locator(".credits").textContent(), /Reiner Knizia.*Space Cowboys.*unofficial/);
    await toNewGame(game, "human", { touch: true });
    await game.locator('input[name="red"]').fill("Ada");
    await startGame(game, { touch: true });
    const early = await playByTaps(game, { touch: true, until: ({ round }) => round === 4 });
    const before = await recordOf(game);
    await page.reload();
    await gameIn(page);
    assert.equal(await recordOf(game), before);
    // tests/node/table.test.js counts the taps that a round needs. Here none may be lost, with everything in motion.
    const made = [];
    const note = async ({ selector }) => void made.push(selector + (await recordOf(game)));
    const taps = [...early.slice(0, 3), ...(await playByTaps(game, { touch: true, until: note }))];
    assert.equal(new Set(made).size, made.length);

    const view = engine.Game.load(await recordOf(game)).view();
    assert.equal(taps.length, view.round);

    t.diagnostic(`taps by round: ${taps.join(" ")}`);

    const result = game.locator('[data-panel="result"]');
    assert.equal(
      await result.getAttribute("aria-label"),
      { red: "Ada wins", blue: "Blue wins", null: "A draw" }[view.result.winner],
    );
    await tap(game, ".endings");
    await game.locator(".ribbon").waitFor();
    assert.equal(await result.locator("tbody .red td").count(), 8);
    assert.deepEqual(await result.locator("tbody td:last-child").allTextContents(), [
      `${view.score.red}`,
      `${view.score.blue}`,
    ]);

    await tap(game, '[data-action="rematch"]');
    const { setup, moves } = JSON.parse(await recordOf(game));
    assert.deepEqual([setup.first, setup.names, moves], ["blue", { red: "Ada" }, []]);
  });

  it("is played by keyboard alone", async (t) => {
    const { page, game } = await open(t, { before: fixRandomness, argument: 2, hasTouch: false, size: [768, 1024] });
    const focused = (selector) =>
      game.evaluate((element, selector) => element.shadowRoot.activeElement?.matches(selector), selector);
    const pressUntil = async (key, selector) => {
      for (let presses = 0; !(await focused(selector)); presses++) {
        assert.ok(presses < 30, `${key} never reaches ${selector}`);
        await page.keyboard.press(key);
      }
    };
    await pressUntil("Tab", '[data-action="play"]');
    await page.keyboard.press("Enter");
    await game.locator('[data-action="start"]').waitFor();
    await pressUntil("Tab", '[name="against"]');
    await pressUntil("ArrowRight", '[name="against"][value="human"]');
    await pressUntil("Tab", '[data-action="start"]');
    await page.keyboard.press("Enter");
    for (let state; (state = await game.evaluate(nextTap)).phase !== "over";) {
      // The focus is led to each next move by itself; only a split needs the arrows and Tab.
      if (state.phase === "split")
        await pressUntil(state.selector.includes("item") ? "ArrowRight" : "Tab", state.selector);
      else assert.ok(await focused(NEXT_MOVE), `the focus is not on the next move in ${state.phase}`);
      await page.keyboard.press(state.phase === "resolve" ? " " : "Enter");
    }
    assert.ok(await focused('[data-panel="result"]'));
  });

  for (const name of ENGINES.filter((name) => name !== "chromium")) {
    it(`is played in ${name}`, { skip: skipReason(name) }, async (t) => {
      const browser = await openBrowser(name);
      t.after(() => browser.close());
      const centreOf = (selector) => {
        const box = document
          .querySelector("marabunta-game")
          .shadowRoot?.querySelector(selector)
          ?.getBoundingClientRect();
        return box?.width ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : null;
      };
      await browser.goto(server.url);
      for (const control of ['[data-action="play"]', '[name="against"][value="human"]', '[data-action="start"]'])
        await browser.click(...(await browser.waitFor(centreOf, control)));
      // After the first turn, the last two rounds of another game stand for the rest.
      const { round } = engine.Game.load(playedUntil()).view();
      let late = playedUntil((view) => view.round === round - 1);
      const deadline = Date.now() + 240_000;
      for (let state; (state = await browser.evaluate(nextTap)).phase !== "over";) {
        assert.ok(Date.now() < deadline, `stuck at ${JSON.stringify(state)}`);
        if (
          late &&
          state.phase === "resolve" &&
          (await browser.evaluate(() => document.querySelector("marabunta-game").record)).includes('"end"')
        ) {
          await browser.evaluate((text) => void (document.querySelector("marabunta-game").record = text), late);
          late = null;
          continue;
        }
        const centre = !state.wait && (await browser.evaluate(centreOf, state.selector));
        if (centre) await browser.click(...centre);
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      await browser.waitFor(centreOf, '[data-panel="result"]');
      const text = await browser.evaluate(() => document.querySelector("marabunta-game").record);
      assert.equal(engine.Game.load(text).view().phase, "over");
    });
  }
});
