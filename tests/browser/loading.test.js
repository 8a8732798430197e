// What a visitor meets while the engine is on its way, and when a host page fetches it. benches/load.js has the times.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./support/browsers.js";
import { release } from "./support/server.js";
import { stage } from "./support/stage.js";
import { gameIn } from "./support/table.js";

const { server, open } = await stage();
const { routes } = server.options;
const ENGINE = `/${release()}/marabunta_bg.wasm`;

/** Holds a file back until the function that this gives is called. */
function holdBack(t, path) {
  let send;
  const sent = new Promise((resolve) => (send = () => resolve()));
  routes[path] = () => sent;
  t.after(() => delete routes[path]);
  return send;
}

/** Opens our page as far as the title that is shown before the engine. */
async function openSlowly(t, path) {
  const sendEngine = holdBack(t, ENGINE);
  return { ...(await open(t, { path, start: false })), sendEngine };
}

test("the title shows before the engine, and the last tap on it is acted on, also across a club's slow map", async (t) => {
  const sendMap = holdBack(t, "/club.json");
  const { game, errors, sendEngine } = await openSlowly(t, "?lang=pl&map=/club.json");
  await game.locator(".early [data-action=learn]").tap();
  assert.equal(await game.locator("[aria-busy]").getAttribute("data-action"), "learn");
  sendEngine();
  await until(() => server.requests.includes("/club.json"));
  await game.locator(".early [data-action=play]").tap();
  sendMap();
  await game.locator("[data-panel=new-game]").waitFor();
  assert.equal(await game.locator(".early").count(), 0);
  assert.match(errors.splice(0).join(), /^[^,]*404[^,]*club\.json\)$/);
});

test("a click that is half made when the engine comes still counts", async (t) => {
  const { page, game, sendEngine } = await openSlowly(t);
  await game.locator(".early [data-action=more]").hover();
  await page.mouse.down();
  const arrived = page.waitForEvent("requestfinished", (request) => request.url().endsWith(".wasm"));
  sendEngine();
  await arrived;
  await sleep(300);
  await page.mouse.up();
  await game.locator("[data-panel=more]").waitFor();
});

test("far down a host page, the engine is fetched only for a script or a reader who comes near", async (t) => {
  const body = `${"<p>News</p>".repeat(200)}<marabunta-game></marabunta-game>`;
  const { page, game } = await open(t, { body, start: false });
  const needs = {
    script: () => gameIn(page),
    reader: () => page.evaluate(() => scrollTo(0, document.querySelector("marabunta-game").offsetTop - 1200)),
  };
  for (const [who, need] of Object.entries(needs)) {
    server.requests.length = 0;
    await page.reload();
    await game.locator(".loading").waitFor({ state: "attached" });
    await sleep(200);
    assert.ok(!server.requests.includes(ENGINE), who);
    await need();
    await game.locator("[data-panel=title]").waitFor({ state: "attached" });
    assert.ok(server.requests.includes(ENGINE), who);
  }
});
