// Times a turn from the tap on Send to the first frame that shows it on the other screen, through the relay of
// scripts/play on loopback. Two Chromium pages play dist/, so run scripts/build first.
//
// Usage: node benches/online.js [TURNS]
import { cpus } from "node:os";
import { join } from "node:path";
import { startRelay } from "../scripts/relay/server.js";
import { launchChromium, until } from "../tests/browser/support/browsers.js";
import { CHECKOUT, serve } from "../tests/browser/support/server.js";
import { gameIn } from "../tests/browser/support/table.js";
import { Bot, Game } from "../tests/node/engine.js";

const TURNS = Number(process.argv[2] ?? 60);

/** Runs in each page. Both are on one machine, so their clocks agree. */
function instrument(game) {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("pointerup", ({ timeStamp }) => (window.tappedAt = performance.timeOrigin + timeStamp), true);
  window.firstSign = () =>
    new Promise((resolve) => {
      const afterFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(now())));
      game.addEventListener("marabunta-move", afterFrame, { once: true });
    });
}

const relay = await startRelay({ limits: { eventsPerMinute: 1e6 } });
const site = await serve({ root: join(CHECKOUT, "dist"), relays: [relay.url] });
const browser = await launchChromium();
const seats = {};
for (const seat of ["red", "blue"]) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, serviceWorkers: "block" });
  await page.goto(site.url);
  seats[seat] = await gameIn(page);
  await seats[seat].evaluate(instrument);
}

const recordOf = (game) => game.evaluate((element) => element.record);
const press = (game, selector) => game.locator(selector).click({ force: true });

/** Makes a turn ready, taps Send, and gives the milliseconds until the other screen shows it. */
async function timeTurn(game, sender, receiver) {
  const bot = new Bot({ level: "easy", seed: "bench" });
  const play = (moves) => sender.evaluate((element, moves) => moves.forEach((move) => element.play(move)), moves);
  const splitting = game.view().phase === "roll";
  await play(splitting ? ["roll"] : bot.chooseTurn(game).slice(0, -1));
  // With nothing to play but `end`, the other's turn may still be on its way across the table.
  await until(async () => JSON.parse(await recordOf(sender)).moves.length >= game.view().moves);
  await sender.locator("[data-handing-over]").waitFor({ state: "detached" });
  if (splitting) await press(sender, '[data-tap="item:blue"]');
  // Both screens are left to finish their motion, as they would be between two people's turns.
  await sender.page().waitForTimeout(450);
  await receiver.evaluate(() => void (window.seen = window.firstSign()));
  await press(sender, ".tray [data-main]");
  if (await sender.locator('[data-panel="confirm"]').count()) {
    await sender.page().waitForTimeout(350);
    await press(sender, '[data-action="confirm"]');
  }
  return (await receiver.evaluate(() => window.seen)) - (await sender.evaluate(() => window.tappedAt));
}

const times = [];
while (times.length < TURNS) {
  const { play } = await seats.red.evaluate((element) => element.invite({ seat: "red" }));
  await seats.blue.evaluate((element, link) => element.join(link), play);
  let game = new Game();
  while (game.view().toMove && times.length < TURNS) {
    const { toMove } = game.view();
    const [sender, receiver] = [seats[toMove], seats[toMove === "red" ? "blue" : "red"]];
    await until(() => sender.locator('[data-online="yourMove"]').count());
    times.push(await timeTurn(game, sender, receiver));
    process.stderr.write(`${times.at(-1).toFixed(0)} `);
    game = Game.load(await recordOf(sender));
  }
}
await Promise.all([browser.close(), site.close(), relay.close()]);

times.sort((a, b) => a - b);
const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(0);
console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, ${times.length} turns`);
console.log(`Send to the other screen: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`);
