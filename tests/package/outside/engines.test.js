// dist/ in all three browser engines. Each starts once, since starting costs more than its tests.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ENGINES, openBrowser, skipReason } from "../../browser/support/browsers.js";
import { SPLIT, watchWorkers } from "../support/bot.js";
import { clubSite, DIST, GAME, SCRIPT, serveFor, visitor } from "../support/club.js";
import { MOVES, RESULT, recordAt, TAPPED } from "../support/game.js";

async function browserFor(t, engine) {
  if (engine === "chromium") return (await visitor(t)).page;
  const browser = await openBrowser(engine);
  t.after(browser.close);
  return browser;
}

/** Runs in the page: the computer's first choice and a Worker's first answer, then the end of another game. */
async function chooseThenFinish({ againstBot, lastButOne, last }) {
  await customElements.whenDefined("marabunta-game");
  const game = document.querySelector("marabunta-game");
  const next = (name) => new Promise((resolve) => game.addEventListener(name, ({ detail }) => resolve(detail)));
  await game.ready;
  game.record = againstBot;
  const { move } = await next("marabunta-move");
  game.record = lastButOne;
  const over = next("marabunta-end");
  game.play(last);
  return { move, answer: window.workersSeen.answers[0]?.[0], result: (await over).result };
}

async function playsFromAnotherOrigin(t, browser) {
  const files = await serveFor(t, { root: DIST, cors: true });
  const site = await clubSite(t, `<script type="module" src="${files.url}marabunta.js"></script>${GAME}`);
  await browser.goto(site.origin);
  await browser.evaluate(watchWorkers);
  const againstBot = JSON.stringify({ format: 1, setup: {}, moves: SPLIT, meta: { bots: { blue: "normal" } } });
  const { move, answer, result } = await browser.evaluate(chooseThenFinish, {
    againstBot,
    lastButOne: recordAt(-1),
    last: MOVES.at(-1),
  });
  assert.match(move, /^take /);
  assert.deepEqual([answer, result], [move, RESULT]);
}

/** Each is 800 px wide, and the game goes in the element that has an id. */
const PARENTS = {
  "a flex row": '<div id="in" style="display: flex"></div>',
  "a block in a flex row": '<div style="display: flex"><div id="in"></div></div>',
  "a flex column":
    '<div style="display: flex; flex-direction: column; align-items: flex-start"><div id="in"></div></div>',
  "a centred grid": '<div id="in" style="display: grid; place-items: center"></div>',
  "a table cell": '<table style="border-spacing: 0"><tr><td id="in" style="padding: 0"></td></tr></table>',
  "a float": '<div id="in" style="float: left"></div>',
  "an inline block": '<span id="in" style="display: inline-block"></span>',
  "an absolute box": '<div id="in" style="position: absolute"></div>',
};

/** Runs in the page: moves the game from parent to parent, and at last into a frame. */
async function measureIn({ parents, record }) {
  await customElements.whenDefined("marabunta-game");
  const [game, main] = ["marabunta-game", "main"].map((tag) => document.querySelector(tag));
  await game.ready;
  game.record = record;
  const widthOf = (selector) => game.shadowRoot.querySelector(selector).offsetWidth;
  const belowWindow = Math.round(game.getBoundingClientRect().bottom - innerHeight);
  const widths = {};
  for (const [name, html] of Object.entries(parents)) {
    main.innerHTML = html;
    document.querySelector("#in").append(game);
    widths[name] = widthOf(".table");
  }
  const frame = Object.assign(document.createElement("iframe"), {
    srcdoc: '<body style="margin: 0">',
    width: 500,
    height: 700,
  });
  await new Promise((loaded) => main.append(Object.assign(frame, { onload: loaded })));
  frame.contentDocument.body.append(game);
  const table = game.shadowRoot.querySelector(".table");
  for (let tries = 0; table.dataset.size !== "phone" && tries < 500; tries++)
    await new Promise((go) => setTimeout(go, 20));
  return { belowWindow, widths, moved: [getComputedStyle(table).display, table.dataset.size] };
}

async function takesItsRoom(t, browser) {
  const header = '<style>body { margin: 0 }</style><header style="position: sticky; top: 0; height: 90px"></header>';
  const site = await clubSite(t, `${header}${SCRIPT}<main style="position: relative; width: 800px">${GAME}</main>`);
  await browser.goto(site.origin);
  assert.deepEqual(await browser.evaluate(measureIn, { parents: PARENTS, record: recordAt(3) }), {
    belowWindow: 0,
    widths: Object.fromEntries(Object.keys(PARENTS).map((name) => [name, 800])),
    moved: ["grid", "phone"],
  });
}

/** Runs in the page: the paint of every shape that carries the game, before and after the extension's own code has run. */
async function paintUnderDarkReader(record) {
  await customElements.whenDefined("marabunta-game");
  const game = document.querySelector("marabunta-game");
  await game.ready;
  game.record = record;
  const pause = () => new Promise((go) => setTimeout(go, 30));
  await pause();
  const shapes = [...game.shadowRoot.querySelectorAll(".item path, .board path")].filter(
    // A button's plain icon rightly follows its text.
    ({ style }) => style.stroke.toLowerCase() !== "currentcolor",
  );
  const paint = () => shapes.map((shape) => getComputedStyle(shape)).map(({ fill, stroke }) => `${fill} ${stroke}`);
  const paper = () => getComputedStyle(game.shadowRoot.querySelector(".sheet")).backgroundColor;
  const [before, light] = [paint(), paper()];
  window.DarkReader.enable({});
  for (let tries = 0; paper() === light && tries < 500; tries++) await pause();
  const changed = paint().filter((now, index) => now !== before[index]);
  return { darkened: paper() !== light, enough: shapes.length > 100, changed: [...new Set(changed)] };
}

async function keepsItsPaint(t, browser) {
  const routes = { "/dark.js": readFileSync(new URL(import.meta.resolve("darkreader/darkreader.js"))) };
  await browser.goto((await clubSite(t, `<script src="/dark.js"></script>${SCRIPT}${GAME}`, { routes })).origin);
  const found = await browser.evaluate(paintUnderDarkReader, recordAt(TAPPED + 1));
  assert.deepEqual(found, { darkened: true, enough: true, changed: [] });
}

async function playsOffline(t, browser) {
  const site = await clubSite(t, "", { offline: true });
  await browser.goto(site.url);
  await browser.waitFor(() => navigator.serviceWorker.controller?.state === "activated");
  await site.close();
  await browser.goto(`${site.url}index.html?lang=pl`);
  const start = await browser.waitFor(
    () => document.querySelector("marabunta-game")?.shadowRoot?.querySelector(".credits")?.textContent,
  );
  assert.match(start, /nieoficjaln/i);
}

for (const engine of ENGINES) {
  test(`in ${engine}`, { skip: skipReason(engine) }, async (t) => {
    const browser = await browserFor(t, engine);
    await t.test("it plays from another origin, with the computer in a Worker", (t) =>
      playsFromAnotherOrigin(t, browser),
    );
    await t.test("it takes the room that there is, in any parent and any document", (t) => takesItsRoom(t, browser));
    await t.test("Dark Reader leaves the dice, the map and the points as they are", (t) => keepsItsPaint(t, browser));
    // Chromium's offline play is tested at length with the site.
    if (engine !== "chromium") await t.test("one visit is enough to play offline", (t) => playsOffline(t, browser));
  });
}
