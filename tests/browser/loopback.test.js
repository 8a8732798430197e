// The harness lets a test reach 127.0.0.1 and nothing else. A server of our own on 127.0.0.2 stands for the outside.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { ENGINES, openBrowser, skipReason } from "./support/browsers.js";
import { serve } from "./support/server.js";

let reached = 0;
const outside = createServer((socket) => (reached++, socket.destroy())).listen(0, "127.0.0.2");
const missing = await once(outside, "listening").then(
  () => false,
  () => "NOT TESTED: this machine has no 127.0.0.2",
);
const address = `127.0.0.2:${outside.address()?.port}`;
const site = await serve({ routes: { "/": "<!doctype html><title>Empty</title>" } });
after(() => (outside.close(), site.close()));

test("Node reaches no other host, and a test's site lists no public relay", { skip: missing }, async () => {
  await assert.rejects(fetch(`http://${address}/`), ({ cause }) => /stay on this machine/.test(cause.message));
  assert.deepEqual(await (await fetch(`${site.url}www/relays.json`)).json(), []);
  assert.equal(reached, 0);
});

for (const engine of ENGINES) {
  test(`${engine} opens no socket to another host`, { skip: missing || skipReason(engine) }, async (t) => {
    const page = await openBrowser(engine);
    t.after(page.close);
    await page.goto(site.url);
    await page.evaluate(async (address) => {
      const closed = (scheme) => new Promise((done) => (new WebSocket(`${scheme}://${address}`).onclose = done));
      await Promise.all([closed("ws"), closed("wss")]);
    }, address);
    assert.equal(reached, 0);
  });
}
