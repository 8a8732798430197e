// With no scripts at all: wasm-pack, and a static server at the checkout's root.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CHECKOUT } from "../browser/support/server.js";
import { botMoves } from "./support/bot.js";
import { serveFor, visit } from "./support/club.js";
import { gameIn, playsToTheEnd } from "./support/game.js";
import { run, scratch } from "./support/outside.js";

async function playsWith(t, pkg) {
  const site = await serveFor(t, { mounts: { "/pkg/": pkg } });
  const { page, errors } = await visit(t, `${site.url}?opponent=easy`);
  const game = await gameIn(page);
  await botMoves(game);
  await playsToTheEnd(game);
  assert.deepEqual(errors, []);
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
}

test("a bare wasm-pack build, and then one for the web target in the same folder", async (t) => {
  const pkg = await scratch(t);
  const glue = () => readFileSync(join(pkg, "marabunta.js"), "utf8");
  // Every other test runs the optimised .wasm, and the targets differ only in the JavaScript around it.
  const build = (...flags) =>
    run("wasm-pack", ["build", "--mode", "no-install", "--no-opt", "--out-dir", pkg, ...flags], CHECKOUT);
  await build();
  assert.match(glue(), /__wbg_set_wasm/);
  await t.test("the bundler target plays, with the computer in its Worker", (t) => playsWith(t, pkg));
  await build("--target", "web");
  assert.doesNotMatch(glue(), /__wbg_set_wasm/);
  await t.test("the web target does too, beside what the other left behind", (t) => playsWith(t, pkg));
});
