// The table's speed with the CPU throttled four times, and its growth over 20 games in a row.
// Usage: scripts/build --pkg && node benches/table.js [beside] [games] [growth]
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../tests/browser/support/browsers.js";
import { serve } from "../tests/browser/support/server.js";
import { gameIn, nextTap } from "../tests/browser/support/table.js";

const [PAIRS, TIMED_GAMES, GAMES_IN_A_ROW, THROTTLE] = [24, 3, 20, 4];
/** How long a finger stays down, the main thread is watched after it lifts, and a quick player waits between taps. */
const [PRESS_MS, WATCH_MS, PAUSE_MS] = [60, 700, 320];

const LIBRARY = "/node_modules/@lichess-org/chessground";
const CHESS = `<!doctype html><meta name="viewport" content="width=device-width">
${["base", "brown", "cburnett"].map((name) => `<link rel="stylesheet" href="${LIBRARY}/assets/chessground.${name}.css">`).join("")}
<body style="margin:0"><div id="board" style="width:720px;height:720px"></div>
<script type="module">import { Chessground } from "${LIBRARY}/dist/chessground.min.js"; Chessground(board, {});</script>`;
/** The middles of g1 and f3, between which a knight goes to and fro. */
const SQUARES = [
  [585, 675],
  [495, 495],
];

/** Runs in the page: times each tap from its `touch` event to the end of the frame after the event that is acted on. */
function timeTaps([touch, actsOn]) {
  window.times = [];
  let timeStamp = 0;
  const note = () =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => window.times.push(performance.now() - timeStamp);
      channel.port2.postMessage(null);
    });
  addEventListener(touch, (event) => ({ timeStamp } = event), { capture: true });
  addEventListener(actsOn, (event) => (event.isTrusted || event.detail) && note(), { capture: true });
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
const [server, browser] = await Promise.all([serve({ routes: { "/chess.html": CHESS } }), launchChromium()]);

/** A page whose taps are timed. Chessground moves when a finger lands, and our table when it lifts. */
async function open(path, events) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(server.url + path);
  await page.evaluate(timeTaps, events);
  await devtools.send("Performance.enable");
  const worked = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  return {
    page,
    devtools,
    throttle: (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate }),
    async tap([x, y], watch) {
      const before = await worked();
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      await sleep(PRESS_MS);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await sleep(watch);
      const busy = (await worked()) - before;
      return { busy, paint: await page.evaluate(() => window.times.pop()) };
    },
  };
}

const ours = await open("", ["touchend", "click"]);
// A locator would search the whole table, in the page, at every use.
const game = await (await gameIn(ours.page)).elementHandle();
const deal = (seed) =>
  game.evaluate(
    (element, seed) => void (element.record = JSON.stringify({ format: 1, setup: { seed }, moves: [] })),
    seed,
  );

/** What a player would tap next, and where it is. */
async function next() {
  await game.evaluate(async ({ shadowRoot }) => {
    while (shadowRoot.querySelector("[data-handing-over], [data-drawing]"))
      await new Promise((go) => setTimeout(go, 30));
  });
  // An item that is about to make way cannot be aimed at.
  await game.evaluate(({ shadowRoot }) => {
    const waiting = [...shadowRoot.querySelectorAll('[data-phase="split"] [data-makes-way]')];
    return Promise.allSettled(waiting.flatMap((item) => item.getAnimations()).map(({ finished }) => finished));
  });
  const state = await game.evaluate(nextTap);
  if (state.phase === "over") return null;
  const look = (element, selector) => {
    const { x, y, width, height } = element.shadowRoot.querySelector(selector).getBoundingClientRect();
    return { at: [x + width / 2, y + height / 2], line: element.shadowRoot.querySelector(".line").textContent };
  };
  return { ...state, ...(await game.evaluate(look, state.selector)) };
}

const PARTS = {
  /** A number written on our map and a piece moved on lichess's board, turn about. */
  async beside() {
    const chess = await open("chess.html", ["touchstart", "touchstart"]);
    const [written, moved] = [[], []];
    await deal("beside");
    while (written.length < PAIRS) {
      const step = await next();
      if (!step) await deal(`beside ${written.length}`);
      else if (!step.line.includes(": write") || !step.selector.includes("cell:"))
        await game.evaluate((element, selector) => element.shadowRoot.querySelector(selector).click(), step.selector);
      else {
        const [from, to] = moved.length % 2 ? SQUARES.toReversed() : SQUARES;
        await chess.tap(from, 200);
        await chess.throttle(THROTTLE);
        moved.push(await chess.tap(to, WATCH_MS));
        await Promise.all([chess.throttle(1), ours.throttle(THROTTLE)]);
        written.push(await ours.tap(step.at, WATCH_MS));
        await ours.throttle(1);
      }
    }
    if ((await chess.page.locator("square.last-move:visible").count()) !== 2) throw new Error("No piece was moved");
    for (const [name, key] of Object.entries({ "Tap to paint": "paint", "Main thread busy": "busy" })) {
      const [table, board] = [written, moved].map((taps) =>
        percentile(
          taps.map((tap) => tap[key]),
          0.5,
        ),
      );
      console.log(
        `${name}: ${table.toFixed(1)} ms, chessground ${board.toFixed(1)} ms, ${(table / board).toFixed(2)} times (medians of ${PAIRS})`,
      );
    }
    await chess.page.close();
  },

  /** Every tap of some whole games. */
  async games() {
    const kinds = { all: [] };
    await ours.throttle(THROTTLE);
    for (let count = 0; count < TIMED_GAMES; count++) {
      await deal(`game ${count}`);
      await sleep(WATCH_MS);
      for (let step; (step = await next());) {
        const { paint } = await ours.tap(step.at, PAUSE_MS);
        const kind = /"(\w+):/.exec(step.selector)?.[1] ?? "button";
        for (const name of ["all", kind]) (kinds[name] ??= []).push(paint);
      }
    }
    await ours.throttle(1);
    for (const [kind, times] of Object.entries(kinds)) {
      const [median, high] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(0));
      console.log(`Tap to paint, ${kind}: median ${median} ms, 95th percentile ${high} ms (${times.length} taps)`);
    }
  },

  async growth() {
    for (let count = 1; count <= GAMES_IN_A_ROW; count++) {
      await deal(`growth ${count}`);
      await game.evaluate(playOut);
      if (count !== 1 && count % 10) continue;
      await deal("empty");
      await sleep(2000);
      await ours.devtools.send("HeapProfiler.collectGarbage");
      const { nodes } = await ours.devtools.send("Memory.getDOMCounters");
      const bytes = await ours.page.evaluate(
        async () => (await (await import("/pkg/marabunta.js")).default()).memory.buffer.byteLength,
      );
      const elements = await game.evaluate((element) => element.shadowRoot.querySelectorAll("*").length);
      console.log(
        `After game ${count}: ${elements} elements, ${nodes} DOM nodes alive, ${bytes / 1024} KiB of wasm memory`,
      );
    }
  },
};

console.log(
  `${cpus()[0].model}, Chromium ${browser.version()} without a GPU, 1024 × 768, motion on, throttled ${THROTTLE} times`,
);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[name]();
await Promise.all([browser.close(), server.close()]);
