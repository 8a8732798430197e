// The checkout under a static server, with the engine built for each of wasm-pack's targets in turn.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { act } from "../../browser/support/actions.js";
import { botMoves } from "./bot.js";
import { serveFor, visit } from "./club.js";
import { gameIn, playsToTheEnd } from "./game.js";
import { scratch } from "./outside.js";

async function playsWith(t, pkg) {
  const site = await serveFor(t, { mounts: { "/pkg/": pkg } });
  const { page, errors } = await visit(t, `${site.url}?opponent=easy`);
  const game = await gameIn(page);
  await botMoves(game);
  await playsToTheEnd(game);
  // wasm-pack alone does not bring the typeface.
  assert.deepEqual(
    errors.filter((error) => !/404.*nunito/.test(error)),
    [],
  );
  assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  // Nor does it bring the libraries of online play, which then says what to run.
  await game.evaluate(() => localStorage.clear());
  await page.goto(site.url);
  await act(await gameIn(page), "play", "friend");
  await game.getByText("scripts/build").first().waitFor();
}

/** `build(folder, flags)` makes the engine; with no flags, for the default target, which is for bundlers. */
export async function bothTargetsPlay(t, build) {
  const pkg = await scratch(t);
  const glue = () => readFileSync(join(pkg, "marabunta.js"), "utf8");
  await build(pkg, []);
  assert.match(glue(), /__wbg_set_wasm/);
  await t.test("the bundler target plays, with the computer in its Worker", (t) => playsWith(t, pkg));
  await build(pkg, ["--target", "web"]);
  assert.doesNotMatch(glue(), /__wbg_set_wasm/);
  await t.test("the web target does too, beside what the other left behind", (t) => playsWith(t, pkg));
}
