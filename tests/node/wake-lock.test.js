// When the screen is kept on: through a timed game, and only for a while in any other.
import assert from "node:assert/strict";
import { test } from "node:test";
import { followPlay } from "../../www/shell/flow.js";
import { WakeLock } from "../../www/shell/wake-lock.js";

const MINUTE = 60_000;

test("a timed game keeps the screen on across a change of tabs, and an untimed one lets it sleep", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let locks = 0;
  const request = async () => ({ count: ++locks, release: async () => locks-- });
  globalThis.document = new EventTarget();
  Object.defineProperty(globalThis, "navigator", { value: { wakeLock: { request } } });
  const locksAfter = async (ms) => (t.mock.timers.tick(ms), await new Promise(setImmediate), locks);

  for (const isTimed of [true, false]) {
    const sitting = { match: { view: {}, meta: {} }, mode: { isTimed } };
    const stage = { front: sitting, subscribe: (hear) => hear({ kind: "moves", sitting }) };
    const ui = { panels: { closeQuestion() {}, isOpen: true }, frame: { wakeLock: new WakeLock() } };
    followPlay({ stage, ui });
    const seen = [await locksAfter(MINUTE)];
    for (const hidden of [true, false]) {
      Object.assign(globalThis.document, { hidden }).dispatchEvent(new Event("visibilitychange"));
      seen.push(await locksAfter(0));
    }
    seen.push(await locksAfter(20 * MINUTE), await locksAfter(60 * MINUTE));
    assert.deepEqual(seen, [1, 0, 1, isTimed ? 1 : 0, 0]);
  }
});
