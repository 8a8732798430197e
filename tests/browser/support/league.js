// Running a league by taps, as its organiser does.
import { act } from "./actions.js";
import { ask } from "./table.js";

/** From the title to the page for a new league, with these names pasted. */
export async function pasteNames(game, text) {
  await act(game, "more", "league");
  const field = game.locator('textarea[name="names"]');
  await field.fill(text);
  await field.evaluate((field) => field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" })));
  return field;
}

/** Types a score such as "2118" on the pad that an action opens. */
export const typeScore = (game, opener, digits) => act(game, opener, ...[...digits].map((key) => `key-${key}`), "save");

const textsOf = (game, rows, cells) =>
  ask(
    game,
    ({ shadowRoot }, [rows, cells]) =>
      [...shadowRoot.querySelectorAll(rows)].map((row) =>
        [...row.querySelectorAll(cells)].map((cell) => cell.textContent),
      ),
    [rows, cells],
  );

/** Red and blue of each table in the round that is shown. */
export const pairings = (game) => textsOf(game, ".league-round .league-row", "bdi");

/** Each line of the standings as its name and its points. */
export const standings = (game) => textsOf(game, ".league-standings tbody tr", "bdi, .points");

/** The links for players, a website and organisers. The league must be shared. */
export async function linksOf(game) {
  const links = {};
  for (const role of ["member", "watcher", "organiser"]) {
    await game.locator(`[name="link"][value="${role}"]`).click();
    links[role] = await game.locator(`textarea[name="${role}"]`).inputValue();
  }
  await game.page().keyboard.press("Escape");
  return links;
}
