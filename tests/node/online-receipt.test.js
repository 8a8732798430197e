// When a screen counts as having shown its player the other's turn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { watchForReceipt } from "../../www/features/online/receipt.js";
import { move, seated } from "./support/network.js";

/** The guest's table in a timed game, on which the host's first turn arrives after so many minutes without a touch. */
async function turnAfter(t, minutes) {
  const { net, host, guest } = seated({ clock: { minutes: 10, increment: 0 } });
  Object.assign(globalThis, { document: new EventTarget(), innerHeight: 640 });
  t.mock.method(performance, "now", () => net.time);
  const panels = {
    open: () => Object.assign(panels, { isOpen: true, shown: "away" }),
    close: () => Object.assign(panels, { isOpen: false, shown: undefined }),
  };
  const ui = { panels, frame: { element: { getBoundingClientRect: () => ({ top: 0, bottom: 640 }) } } };
  const sitting = { signal: new AbortController().signal, subscribe() {}, cursor: {}, seat: { kind: "person" } };
  watchForReceipt({ stage: { front: sitting }, time: { after: net.later }, ui }, sitting, guest.game);
  net.pass(minutes * 60_000);
  move(net, host);
  await settle();
  net.pass(1000);
  return { net, host, guest, panels };
}

test("a turn starts the clock on a screen that was touched lately", async (t) => {
  const { host, panels } = await turnAfter(t, 4);
  assert.deepEqual([host.game.clock.running, panels.shown], ["blue", undefined]);
});

test("a screen that was left alone hides the turn, and its clock waits until the turn is uncovered", async (t) => {
  const { net, host, panels } = await turnAfter(t, 6);
  assert.deepEqual([host.game.clock.running, panels.shown], [null, "away"]);
  globalThis.document.dispatchEvent(new Event("pointerdown"));
  panels.close();
  net.pass(1000);
  assert.deepEqual([host.game.clock.running, panels.shown], ["blue", undefined]);
});

test("the cover goes when the turn is played from elsewhere", async (t) => {
  const { net, guest, panels } = await turnAfter(t, 6);
  move(net, guest);
  await settle();
  assert.equal(panels.isOpen, false);
});
