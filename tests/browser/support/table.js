// Playing the table as a person does: by looking at what is lit, and tapping it.
// These helpers work under the strict policy, in any frame and from dist/.
import { setTimeout as sleep } from "node:timers/promises";

/** Runs in the page: what a player sees, and the selector of what they would tap next. */
export function nextTap(game) {
  const root = (game ?? document.querySelector("marabunta-game")).shadowRoot;
  const has = (selector) => root.querySelector(selector) !== null;
  const phase = root.querySelector(".items").dataset.phase;
  // An item that is about to make way cannot be aimed at.
  const makingWay = [...root.querySelectorAll('[data-phase="split"] [data-makes-way]')];
  const state = { phase, wait: has("[data-drawing]") || makingWay.some((item) => item.getAnimations().length) };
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
  return first(".band[data-lit]", '[data-cell][data-lit="free"]', "[data-lit]", ".tray [data-main]");
}

/** A locator's element, once its game can be used. `scope` is a page, a frame or a frame locator. */
export async function gameIn(scope, index = 0) {
  const game = scope.locator("marabunta-game").nth(index);
  await game.locator(".game").waitFor();
  await ask(game, (element) => element.ready);
  return game;
}

const handles = new WeakMap();

/** As `game.evaluate`, but in one trip to the page. A locator takes several, and searches the whole table each time. */
export async function ask(game, question, argument) {
  if (!handles.has(game)) {
    handles.set(game, await game.elementHandle());
    game.page().once("framenavigated", () => handles.delete(game));
  }
  return handles.get(game).evaluate(question, argument);
}

/** Runs in the page: once the items lie still, the middle of the one element that a selector names, if a finger would land on it. */
async function inReach({ shadowRoot }, selector) {
  const travelling = shadowRoot?.querySelector(".items")?.getAnimations({ subtree: true }) ?? [];
  await Promise.allSettled(travelling.filter((each) => each.transitionProperty).map(({ finished }) => finished));
  const all = window === top && CSS.supports(`selector(${selector})`) ? shadowRoot.querySelectorAll(selector) : [];
  if (all.length !== 1) return null;
  const { x, y, width, height } = all[0].getBoundingClientRect();
  const spot = { x: x + width / 2, y: y + height / 2 };
  return all[0].contains(shadowRoot.elementFromPoint(spot.x, spot.y)) ? spot : null;
}

/** Runs in the page: waits for the rest of the table, which is drawn a frame after a tapped move. */
async function drawn({ shadowRoot }) {
  while (shadowRoot.querySelector("[data-drawing]")) await new Promise((go) => setTimeout(go, 5));
}

/** The middle of what a locator finds, in any frame, once it is scrolled into view. Null if it is not on show. */
async function scrolledTo(target) {
  const [element] = await target.filter({ visible: true }).elementHandles();
  await element?.scrollIntoViewIfNeeded({ timeout: 5000 }).catch(() => {});
  const box = await element?.boundingBox();
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** The page ignores a second tap on the same spot for this long. */
const ECHO_MS = 310;
const lastTaps = new WeakMap();

/**
 * Taps (or, without touch, clicks) one thing in a game, waiting as a person would between two taps on one spot.
 * One that `mayGo` is left alone if it has gone meanwhile, as Hurry does when the computer has moved.
 */
export async function tap(game, selector, { touch = false, mayGo = false } = {}) {
  const [page, target] = [game.page(), game.locator(selector)];
  for (;;) {
    const spot = (await ask(game, inReach, selector)) ?? (await scrolledTo(target));
    if (!spot && mayGo) return;
    const recent = (lastTaps.get(page) ?? []).filter(({ time }) => Date.now() - time < ECHO_MS);
    const echoed = spot && recent.findLast(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < 30);
    if (!spot) await target.waitFor();
    else if (echoed) await sleep(ECHO_MS - (Date.now() - echoed.time));
    else {
      await (touch ? page.touchscreen.tap(spot.x, spot.y) : page.mouse.click(spot.x, spot.y));
      lastTaps.set(page, [...recent, { ...spot, time: Date.now() }]);
      return ask(game, drawn);
    }
  }
}

/** What a player would tap next, once the table lies still. `game` is a locator. */
export async function nextStep(game) {
  for (; ; await sleep(30)) {
    const state = await ask(game, nextTap);
    if (!state.wait) return state;
  }
}

export { startGame } from "./start.js";

/** The moves of the element's record. */
export const movesOf = async (game) => JSON.parse(await ask(game, (element) => element.record)).moves;

/**
 * Plays by taps until the game is over, or `until(state)` holds before a tap. Against the computer it taps Hurry.
 * After each tap it leaves the page alone for `pause` ms. Gives the number of taps in each round.
 */
export async function playByTaps(game, { touch = false, until = () => false, pause = 0 } = {}) {
  const taps = [];
  for (let before = null; ;) {
    const state = await nextStep(game);
    if (!taps.length || (state.phase === "roll" && before !== "roll")) taps.push(0);
    if (state.phase === "over" || (await until({ ...state, round: taps.length }))) return taps;
    before = state.phase;
    if (taps[taps.length - 1]++ > 150) throw new Error(`Taps on ${state.selector} do not move the game on`);
    await tap(game, state.selector, { touch, mayGo: true });
    if (pause) await sleep(pause);
  }
}
