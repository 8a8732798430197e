// The screens that load on demand.
import { act } from "../../browser/support/actions.js";

export const askForRules = (game) => act(game, "rules");

export async function openRules(game) {
  await askForRules(game);
  await game.locator('[data-panel="rules"]').waitFor();
}

/** From the title screen. */
export async function openEditor(game) {
  await act(game, "more", "editor");
  await game.locator(".editor button").first().waitFor();
}

/** The link to the game on the table, as the share screen shows it. */
export async function linkOf(game) {
  await act(game, "share");
  return game.locator('textarea[name="game"]').inputValue();
}
