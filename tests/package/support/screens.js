// The screens that load on demand.
import { tap } from "../../browser/support/table.js";

export const askForRules = (game) => tap(game, ".bar-rules");

export async function openRules(game) {
  await askForRules(game);
  await game.locator('[data-panel="rules"]').waitFor();
}

export async function fromMenu(game, entry) {
  await tap(game, ".bar-menu");
  await tap(game, `[data-action="${entry}"]`);
}

/** From the title screen. */
export async function openEditor(game) {
  await tap(game, '[data-action="editor"]');
  await game.locator(".layer button").first().waitFor();
}

/** The link to the game on the table, as the share screen shows it. */
export async function linkOf(game) {
  await fromMenu(game, "share");
  return game.locator('textarea[name="game"]').inputValue();
}
