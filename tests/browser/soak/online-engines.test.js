// Whole games by taps between browsers of different engines, through two relays of different makes, one of which is
// killed in mid-game. Each region is one cell, so that a game is quickly over.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startRelay } from "../../../scripts/relay/server.js";
import { openBrowser, skipReason, until } from "../support/browsers.js";
import { installed, startSecondRelay } from "../support/second-relay.js";
import { STRICT_POLICY, serveDist } from "../support/server.js";
import { SMALL } from "../support/stage.js";
import { nextTap } from "../support/table.js";

const noRelay = !installed() && !process.env.CI && "NOT TESTED: the second relay is not installed";
const site = await serveDist();
after(site.close);
const setup = { ...SMALL, map: { name: "tiny", rows: ["B G# O*", "P S* Y"] } };

/** Runs in the page. */
function look() {
  const game = document.querySelector("marabunta-game");
  const state = game.shadowRoot.querySelector(".game")?.dataset.online;
  return { state, record: game.record };
}

/** Runs in the page. */
function centreOf(selector) {
  const box = document.querySelector("marabunta-game").shadowRoot?.querySelector(selector)?.getBoundingClientRect();
  return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
}

/** Taps through one turn, first hurrying what is left to be shown of the other's. */
async function playTurn(page) {
  await until(async () => {
    if ((await page.evaluate(look)).state !== "yourMove") return true;
    const { wait, selector } = await page.evaluate(nextTap, null);
    // Hurry may have gone by now.
    const spot = !wait && selector && (await page.evaluate(centreOf, selector));
    if (spot) await page.click(...spot);
  }, "a turn to be sent");
}

for (const [hostEngine, guestEngine, killed] of [
  ["chromium", "firefox", 0],
  ["webkit", "chromium", 1],
]) {
  const skip = noRelay || skipReason(hostEngine) || skipReason(guestEngine);
  const name = `${hostEngine} and ${guestEngine} play a whole game, though ${["our", "the second"][killed]} relay dies`;
  test(name, { skip }, async (t) => {
    const relays = await Promise.all([startRelay(), startSecondRelay()]);
    const pages = await Promise.all([openBrowser(hostEngine), openBrowser(guestEngine)]);
    const running = new Set([...pages, ...relays]);
    t.after(() => Promise.all([...running].map((each) => each.close())));
    const urls = relays.map(({ url }) => url);
    Object.assign(site.options, { relays: urls, csp: `${STRICT_POLICY}; connect-src 'self' ${urls.join(" ")}` });
    const [host, guest] = pages;

    await host.goto(site.url);
    const { play } = await host.evaluate(async (setup) => {
      await customElements.whenDefined("marabunta-game");
      return document.querySelector("marabunta-game").invite({ setup });
    }, setup);
    await guest.goto(play);
    await guest.click(...(await guest.waitFor(centreOf, '[data-action="join"]')));

    const both = () => Promise.all(pages.map((page) => page.evaluate(look)));
    let turns = 0;
    for (; ; turns++) {
      if (turns === 1 && running.delete(relays[killed])) await relays[killed].close();
      const seen = await until(async () => {
        const seen = await both();
        const agreed = seen[0].record === seen[1].record && seen.every(({ state }) => state === "over");
        return (agreed || seen.some(({ state }) => state === "yourMove")) && seen;
      }, "someone's move");
      const mover = seen.findIndex(({ state }) => state === "yourMove");
      if (mover < 0) break;
      await playTurn(pages[mover]);
    }
    assert.ok(turns >= 3 && turns % 3 === 0, `${turns} turns`);
  });
}
