// dist/ in all three browser engines. Each starts once, since starting costs more than its tests.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGINES, openBrowser, skipReason } from "../../browser/support/browsers.js";
import { SPLIT, watchWorkers } from "../support/bot.js";
import { clubSite, DIST, GAME, serveFor, visitor } from "../support/club.js";
import { MOVES, RESULT, recordAt } from "../support/game.js";

async function browserFor(t, engine) {
  if (engine === "chromium") return (await visitor(t)).page;
  const browser = await openBrowser(engine);
  t.after(browser.close);
  return browser;
}

/** Runs in the page: the computer's first choice and a Worker's first answer, then the end of another game. */
async function chooseThenFinish({ againstBot, lastButOne, last }) {
  await customElements.whenDefined("marabunta-game");
  const game = document.querySelector("marabunta-game");
  const next = (name) => new Promise((resolve) => game.addEventListener(name, ({ detail }) => resolve(detail)));
  await game.ready;
  game.record = againstBot;
  const { move } = await next("marabunta-move");
  game.record = lastButOne;
  const over = next("marabunta-end");
  game.play(last);
  return { move, answer: window.workersSeen.answers[0]?.[0], result: (await over).result };
}

async function playsFromAnotherOrigin(t, browser) {
  const files = await serveFor(t, { root: DIST, cors: true });
  const site = await clubSite(t, `<script type="module" src="${files.url}marabunta.js"></script>${GAME}`);
  await browser.goto(site.origin);
  await browser.evaluate(watchWorkers);
  const againstBot = JSON.stringify({ format: 1, setup: {}, moves: SPLIT, meta: { bots: { blue: "normal" } } });
  const { move, answer, result } = await browser.evaluate(chooseThenFinish, {
    againstBot,
    lastButOne: recordAt(-1),
    last: MOVES.at(-1),
  });
  assert.match(move, /^take /);
  assert.deepEqual([answer, result], [move, RESULT]);
}

async function playsOffline(t, browser) {
  const site = await clubSite(t);
  await browser.goto(site.url);
  await browser.waitFor(() => navigator.serviceWorker.controller?.state === "activated");
  await site.close();
  await browser.goto(`${site.url}index.html?lang=pl`);
  const start = await browser.waitFor(
    () => document.querySelector("marabunta-game")?.shadowRoot?.querySelector(".credits")?.textContent,
  );
  assert.match(start, /nieoficjaln/i);
}

for (const engine of ENGINES) {
  test(`in ${engine}`, { skip: skipReason(engine) }, async (t) => {
    const browser = await browserFor(t, engine);
    await t.test("it plays from another origin, with the computer in a Worker", (t) =>
      playsFromAnotherOrigin(t, browser),
    );
    // Chromium's offline play is tested at length with the site.
    if (engine !== "chromium") await t.test("one visit is enough to play offline", (t) => playsOffline(t, browser));
  });
}
