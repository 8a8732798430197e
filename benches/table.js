// The table's speed with the CPU throttled four times, and its growth over 20 games in a row.
// Usage: scripts/build --pkg && node benches/table.js
import { cpus } from "node:os";
import { launchChromium } from "../tests/browser/support/browsers.js";
import { serve } from "../tests/browser/support/server.js";
import { gameIn, playByTaps, startGame, tap } from "../tests/browser/support/table.js";

const [TIMED_GAMES, GAMES_IN_A_ROW, THROTTLE] = [3, 20, 4];
/** The driver's own scripts run in the page, so they wait this long after a tap, as a quick player would. */
const PAUSE_MS = 250;

/** Runs in the page: times each tap from the finger's lifting to the end of the next frame. */
function timeTaps() {
  const times = Object.assign(window, { times: [] }).times;
  const afterPaint = (/** @type {() => void} */ note) =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = note;
      channel.port2.postMessage(null);
    });
  addEventListener("click", (event) => afterPaint(() => times.push(performance.now() - event.timeStamp)), {
    capture: true,
  });
}

/** Runs in the page: plays the game on the table to its end, at random. */
async function playOut(element) {
  const { Game } = await import("/pkg/marabunta.js");
  const game = Game.load(element.record);
  for (let legal; (legal = game.legalMoves()).length;) {
    element.play(legal[Math.floor(Math.random() * Math.max(1, legal.length - 1))].text);
    game.play(JSON.parse(element.record).moves.at(-1));
  }
  game.free();
}

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const summary = (values) =>
  `median ${percentile(values, 0.5).toFixed(0)} ms, 95th percentile ${percentile(values, 0.95).toFixed(0)} ms (${values.length} taps)`;

const [server, browser] = await Promise.all([serve({}), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, hasTouch: true });
const devtools = await page.context().newCDPSession(page);
await page.goto(server.url);
const game = await gameIn(page);
await startGame(game);
console.log(`${cpus()[0].model}, Chromium ${browser.version()} without a GPU, 1024 × 768, motion on`);

/** The times of some whole games' taps, by game and by round. */
async function timeGames(count, rate) {
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  const games = [];
  while (games.length < count) {
    await page.evaluate(() => void window.times.splice(0));
    const taps = await playByTaps(game, { touch: true, pause: PAUSE_MS });
    await page.waitForTimeout(500);
    const times = await page.evaluate(() => window.times);
    games.push(taps.map((length) => times.splice(0, length)));
    await tap(game, '[data-action="rematch"]');
    await page.waitForTimeout(500);
  }
  return games;
}

await page.evaluate(timeTaps);
const games = await timeGames(TIMED_GAMES, THROTTLE);
const taps = games.flat().map((round) => round.length);
console.log(`Tap to paint, CPU throttled ${THROTTLE} times: ${summary(games.flat(2))}`);
console.log(`  first rounds: ${summary(games.flatMap((rounds) => rounds[0]))}`);
console.log(`  last rounds:  ${summary(games.flatMap((rounds) => rounds.at(-1)))}`);
console.log(`Taps in the median round: ${percentile(taps, 0.5)}`);
console.log(`Tap to paint, not throttled: ${summary((await timeGames(1, 1)).flat(2))}`);

for (let count = 1; count <= GAMES_IN_A_ROW; count++) {
  await game.evaluate(playOut);
  await tap(game, '[data-action="rematch"]');
  if (count !== 1 && count % 10) continue;
  await page.waitForTimeout(2000);
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  const bytes = await page.evaluate(
    async () => (await (await import("/pkg/marabunta.js")).default()).memory.buffer.byteLength,
  );
  const elements = await game.evaluate((element) => element.shadowRoot.querySelectorAll("*").length);
  console.log(
    `After game ${count}: ${elements} elements, ${nodes} DOM nodes alive, ${bytes / 1024} KiB of wasm memory`,
  );
}
await Promise.all([browser.close(), server.close()]);
