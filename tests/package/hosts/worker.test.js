// The computer thinks in a Worker wherever one can start, and still moves where none can.
// The strict policy, offline, other browsers and both wasm-pack targets are with the other tests of each.
import { test } from "node:test";
import { STRICT_POLICY } from "../../browser/support/server.js";
import { botMoves } from "../support/bot.js";
import { clubSite, DIST, RELEASE, SCRIPT, serveFor, visit } from "../support/club.js";
import { gameIn } from "../support/game.js";

const EXPERT = '<marabunta-game opponent="expert"></marabunta-game>';
const EASY = EXPERT.replace("expert", "easy");

async function fromAnotherOrigin(t, policy) {
  const files = await serveFor(t, { root: DIST, cors: true });
  return clubSite(t, `<script type="module" src="${files.url}marabunta.js"></script>${EXPERT}`, {
    csp: policy?.(files.origin),
  });
}

const NO_WORKER = {
  "the policy allows another origin's scripts but not its Worker": (t) =>
    fromAnotherOrigin(t, (origin) => `default-src 'self' ${origin}; script-src ${origin} 'wasm-unsafe-eval'`),
  "the policy forbids every Worker": (t) => clubSite(t, SCRIPT + EASY, { csp: `${STRICT_POLICY}; worker-src 'none'` }),
  "the Worker's script is missing": (t) =>
    clubSite(t, SCRIPT + EASY, { routes: { [`/marabunta/${RELEASE}/engine-worker.js`]: { status: 404 } } }),
  "the Worker dies on its first job": (t) =>
    clubSite(t, SCRIPT + EASY, {
      routes: { [`/marabunta/${RELEASE}/engine-worker.js`]: "onmessage = () => { throw new Error('dead'); };" },
    }),
};

for (const [situation, siteFor] of Object.entries(NO_WORKER)) {
  test(`the computer still moves when ${situation}`, async (t) => {
    const { page } = await visit(t, (await siteFor(t)).origin);
    await botMoves(await gameIn(page), { inWorker: false });
  });
}
