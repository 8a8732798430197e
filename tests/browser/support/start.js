// From the title screen to a game, as a player gets there.
import { ask, tap } from "./table.js";

/** Runs in the page: whether this is a first visit to an element that names no opponent. */
const isPlainVisit = (element) =>
  !element.hasAttribute("opponent") && element.shadowRoot.querySelector('.home [data-action="learn"]') !== null;

/**
 * Opens the step that asks who plays. `against` is `human` or `computer`. By default it is what the element is set to,
 * or else what was chosen last, or else `human` at every size.
 */
export async function toNewGame(game, against, options) {
  if (!(await game.locator('[data-panel="new-game"]').count())) {
    await game.locator(".home").waitFor();
    if (await ask(game, isPlainVisit)) against ??= "human";
    await tap(game, '.home [data-action="play"]', options);
  }
  const radio = `[name="against"][value="${against}"]`;
  if (against && !(await game.locator(radio).isChecked())) await tap(game, radio, options);
}

/** Taps these controls among the options, and comes back. */
export async function setOptions(game, ...selectors) {
  await toNewGame(game);
  for (const selector of ['[data-action="options"]', ...selectors, '[data-action="done"]']) await tap(game, selector);
}

/** Starts a game from the title, or from the step after it. */
export async function startGame(game, options) {
  await toNewGame(game, undefined, options);
  await tap(game, '[data-action="start"]', options);
  await game.locator(".shade").waitFor({ state: "hidden" });
}
