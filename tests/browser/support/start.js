// From the title screen to a game, as a player gets there.
import { tap } from "./table.js";

/** Opens the step that asks who plays. `against` is `human` or `computer`; by default, what the element is set to. */
export async function toNewGame(game, against, options) {
  if (await game.locator('[data-panel="new-game"]').count()) return;
  await tap(game, against ? `.chamber[data-action="${against}"]` : ".chamber[data-usual]", options);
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
