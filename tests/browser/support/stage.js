// What every browser test of the element needs: a server, Chromium, and games to put on the table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import * as engine from "../../../pkg/marabunta.js";
import { PATIENCE, launchChromium, watchErrors } from "./browsers.js";
import { serveDist } from "./server.js";
import { ask, gameIn } from "./table.js";

engine.initSync({ module: readFileSync(new URL("../../../pkg/marabunta_bg.wasm", import.meta.url)) });
export { engine };

export const LONG_NAMES = { red: "W".repeat(40), blue: "Żaneta Brzęczyszczykiewicz-Wojciechowska" };

/** A small board whose cells tests can name: a1 to f3. */
export const SMALL = {
  map: { name: "small", rows: ["B B* B# G G G", "O O O# P P* P", "S S S Y* Y Y"] },
  sheet: {
    name: "small",
    anthills: 2,
    cupcakePoints: [2, 3],
    crateGroups: [
      { crates: 1, bonus: "white-3" },
      { crates: 3, bonus: "plus-2" },
    ],
  },
};

export const record = (moves, setup = {}, meta) =>
  JSON.stringify({ format: 1, setup: { seed: "test", ...setup }, moves, meta });

/** A game that the bot has played against itself, as far as the first view that `stop` accepts. */
export function playedUntil(stop = () => false, setup = {}) {
  const game = new engine.Game({ seed: "test", ...setup });
  const bot = new engine.Bot({ level: "easy", seed: "test" });
  while (!game.view().result) {
    for (const move of bot.chooseTurn(game)) {
      if (stop(game.view())) return game.save();
      game.play(move);
    }
  }
  return game.save();
}

export const setRecord = (game, text) => ask(game, (element, text) => void (element.record = text), text);
export const recordOf = (game) => ask(game, (element) => element.record);
export const play = (game, ...moves) =>
  ask(game, (element, moves) => moves.forEach((move) => element.play(move)), moves);
export const noteOf = (game) => game.locator(".note").textContent();
export const settled = (game) => game.locator("[data-handing-over]").waitFor({ state: "detached" });

/** A club's page around some markup. */
export const hostPage = (body, lang = "en") =>
  `<!doctype html><html lang="${lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Club</title><script type="module" src="/marabunta.js"></script>${body}`;

/** Runs in the page: makes its "fresh" dice the same on every run. */
export function fixRandomness(state) {
  crypto.getRandomValues = (array) => {
    for (let index = 0; index < array.length; index++)
      array[index] = (state = (Math.imul(state, 1103515245) + 12345) >>> 0) >>> 8;
    return array;
  };
}

/** dist/ under the strict policy, and a browser, for one test file. */
export async function stage({ pixels = false, ...options } = {}) {
  const [server, browser] = await Promise.all([serveDist(options), launchChromium({ pixels })]);
  after(() => Promise.all([browser.close(), server.close()]));
  let pages = 0;

  /** Opens a page for one test, which fails on any error in it unless `noisy`. `body` makes it a club's page, and a `path` of null leaves it blank. */
  async function open(
    t,
    { path = "", body, size = [1024, 768], before, argument, noisy, start = true, ...settings } = {},
  ) {
    const [width, height] = size;
    const context = await browser.newContext({
      viewport: { width, height },
      hasTouch: true,
      reducedMotion: "reduce",
      locale: "en-GB",
      serviceWorkers: "block",
      ...settings,
    });
    context.setDefaultTimeout(PATIENCE);
    if (before) await context.addInitScript(before, argument);
    if (body) server.options.routes[`/${(path = `club-${++pages}.html`)}`] = hostPage(body);
    const page = await context.newPage();
    const errors = watchErrors(page);
    t.after(async () => {
      await context.close();
      if (!noisy) assert.deepEqual(errors, []);
    });
    if (path !== null) await page.goto(server.url + path);
    return { page, context, errors, game: start ? await gameIn(page) : page.locator("marabunta-game") };
  }
  return { server, open };
}

/** The text or bytes of the file that an action makes the page save. */
export async function downloaded(page, action, encoding = "utf8") {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await download.path(), encoding);
}
