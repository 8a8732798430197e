// The page's handling of its Worker, with a stand-in that answers when told to.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { BotWorker } from "../../www/engine/bot-worker.js";

const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

function setUp(t) {
  const workers = [];
  class Worker {
    jobs = [];
    ended = false;
    constructor() {
      workers.push(this);
    }
    postMessage = (message) => message.job && this.jobs.push(message);
    terminate = () => (this.ended = true);
    say = (data) => this.onmessage({ data });
  }
  Object.assign(globalThis, { Worker, window: globalThis, location: new URL(import.meta.url) });
  t.mock.method(globalThis, "fetch", async () => new Response(EMPTY_MODULE));
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const bot = new BotWorker();
  async function ask(kind) {
    const asking = new AbortController();
    const answer = bot.ask({ kind, level: "expert" }, { signal: asking.signal });
    while (!workers.at(-1)?.jobs.some(({ job }) => job.kind === kind)) await settled();
    return { answer, id: workers.at(-1).jobs.at(-1).id, abort: () => asking.abort() };
  }
  return { workers, ask, tick: (millis) => t.mock.timers.tick(millis) };
}

test("a search that is called off is ended, and the job behind it is still answered", async (t) => {
  const { workers, ask, tick } = setUp(t);
  (await ask("hint")).abort();
  const turn = await ask("turn");
  tick(1000);
  assert.deepEqual([workers[0].ended, workers[1].jobs.map(({ job }) => job.kind)], [true, ["turn"]]);
  workers[1].say({ id: turn.id, answer: ["end"] });
  assert.deepEqual(await turn.answer, ["end"]);
});

test("a Worker that is soon done with an unwanted job is kept", async (t) => {
  const { workers, ask, tick } = setUp(t);
  const { id, abort } = await ask("hint");
  abort();
  workers[0].say({ id, answer: {} });
  tick(1000);
  assert.equal(workers[0].ended, false);
});

test("a long round of a review is waited for, even with another job behind it", async (t) => {
  const { workers, ask, tick } = setUp(t);
  const { id, answer } = await ask("reviewRound");
  workers[0].say({ id, begun: true });
  await ask("rate");
  tick(60_000);
  assert.equal(workers[0].ended, false);
  workers[0].say({ id, answer: "report" });
  assert.equal(await answer, "report");
});
