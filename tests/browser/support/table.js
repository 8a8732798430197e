// Playing the table as a person does: by looking at what is lit, and tapping it.
// These helpers use locators only, so they work under the strict policy, in any frame and from dist/.

/** Runs in the page: what a player sees, and the selector of what they would tap next. */
export function nextTap(game) {
  const root = (game ?? document.querySelector("marabunta-game")).shadowRoot;
  const has = (selector) => root.querySelector(selector) !== null;
  const phase = root.querySelector(".items").dataset.phase;
  const state = { phase, wait: has("[data-drawing]") };
  // The pause when the turn changes hands has a test of its own.
  root.querySelector("[data-handing-over]")?.removeAttribute("data-handing-over");
  const first = (...selectors) => {
    const offered = selectors.map((selector) => root.querySelectorAll(selector)).find((all) => all.length);
    // Always taking the first would fill one leaf and end the game early.
    const element = offered[root.querySelectorAll("[data-mark]").length % offered.length];
    if (!element.dataset.tap) return { ...state, selector: selectors[0] };
    // A plate's label is the one part of it that no item lies over.
    return { ...state, selector: `[data-tap="${element.dataset.tap}"]${element.matches(".band") ? " span" : ""}` };
  };
  if (phase === "over" || state.wait) return state;
  if (has('[data-panel="confirm"]')) return first('[data-action="confirm"]');
  // Three against four.
  if (has(".item[data-draggable]") && root.querySelectorAll('.item[aria-pressed="true"]').length < 3) {
    return first('.item[aria-pressed="false"]');
  }
  return first(".band[data-lit]", '[data-cell][data-lit="free"]', "[data-lit]", ".tray .primary");
}

/** A locator's element, once its game can be used. `scope` is a page, a frame or a frame locator. */
export async function gameIn(scope, index = 0) {
  const game = scope.locator("marabunta-game").nth(index);
  await game.locator(".game").waitFor();
  await game.evaluate((element) => element.ready);
  return game;
}

/** The page ignores a second tap on the same spot for this long. */
const ECHO_MS = 310;
const lastTaps = new WeakMap();

/** Taps (or, without touch, clicks) one thing in a game, waiting as a person would between two taps on one spot. */
export async function tap(game, selector, { touch = false } = {}) {
  const target = game.locator(selector);
  const box = await target.boundingBox();
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const recent = (lastTaps.get(game.page()) ?? []).filter(({ time }) => Date.now() - time < ECHO_MS);
  const echoed = recent.findLast(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < 30);
  if (echoed) await new Promise((resolve) => setTimeout(resolve, ECHO_MS - (Date.now() - echoed.time)));
  // `force` also taps what is only aria-disabled, which answers with a reason.
  await (touch ? target.tap({ force: true }) : target.click({ force: true }));
  lastTaps.set(game.page(), [...recent, { ...spot, time: Date.now() }]);
  await drawn(game);
}

/** A move is drawn a frame before the rest of the table. This waits for the rest. */
export const drawn = (game) =>
  game.evaluate(async ({ shadowRoot }) => {
    while (shadowRoot.querySelector("[data-drawing]")) await new Promise((go) => setTimeout(go, 5));
  });

export { startGame } from "./start.js";

/** The moves of the element's record. */
export const movesOf = async (game) => JSON.parse(await game.evaluate((element) => element.record)).moves;

/**
 * Plays by taps until the game is over, or `until(state)` holds before a tap. Against the computer it taps Hurry.
 * After each tap it leaves the page alone for `pause` ms. Gives the number of taps in each round.
 */
export async function playByTaps(game, { touch = false, until = () => false, pause = 0 } = {}) {
  const taps = [];
  for (let before = null; ;) {
    const state = await game.evaluate(nextTap);
    if (state.wait) continue;
    if (!taps.length || (state.phase === "roll" && before !== "roll")) taps.push(0);
    if (state.phase === "over" || (await until({ ...state, round: taps.length }))) return taps;
    before = state.phase;
    if (taps[taps.length - 1]++ > 150) throw new Error(`Taps on ${state.selector} do not move the game on`);
    await tap(game, state.selector, { touch });
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
