// The computer thinks in a Worker wherever one can start, and still moves where none can.
// The strict policy, offline and both wasm-pack targets are with the other tests of each.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGINES, openBrowser, skipReason } from "../browser/support/browsers.js";
import { STRICT_POLICY } from "../browser/support/server.js";
import { botMoves, SPLIT, watchWorkers } from "./support/bot.js";
import { clubSite, DIST, RELEASE, SCRIPT, serveFor, visit } from "./support/club.js";
import { gameIn, MOVES, RESULT, recordAt } from "./support/game.js";

const EXPERT = '<marabunta-game opponent="expert"></marabunta-game>';

async function fromAnotherOrigin(t, policy) {
  const files = await serveFor(t, { root: DIST, cors: true });
  return clubSite(t, `<script type="module" src="${files.url}marabunta.js"></script>${EXPERT}`, {
    csp: policy?.(files.origin),
  });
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

for (const engine of ENGINES) {
  test(
    `dist/ plays from another origin in ${engine}, with the computer in a Worker`,
    { skip: skipReason(engine) },
    async (t) => {
      const site = await fromAnotherOrigin(t);
      const browser = await openBrowser(engine);
      t.after(browser.close);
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
    },
  );
}

const NO_WORKER = {
  "the policy allows another origin's scripts but not its Worker": (t) =>
    fromAnotherOrigin(t, (origin) => `default-src 'self' ${origin}; script-src ${origin} 'wasm-unsafe-eval'`),
  "the policy forbids every Worker": (t) =>
    clubSite(t, SCRIPT + EXPERT, { csp: `${STRICT_POLICY}; worker-src 'none'` }),
  "the Worker's script is missing": (t) =>
    clubSite(t, SCRIPT + EXPERT, { routes: { [`/marabunta/${RELEASE}/engine-worker.js`]: { status: 404 } } }),
  "the Worker dies on its first job": (t) =>
    clubSite(t, SCRIPT + EXPERT, {
      routes: { [`/marabunta/${RELEASE}/engine-worker.js`]: "onmessage = () => { throw new Error('dead'); };" },
    }),
};

for (const [situation, siteFor] of Object.entries(NO_WORKER)) {
  test(`the computer still moves when ${situation}`, async (t) => {
    const { page } = await visit(t, (await siteFor(t)).origin);
    await botMoves(await gameIn(page), { inWorker: false });
  });
}
