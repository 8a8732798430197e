// Taking an action by its name, wherever it is: in the panel that is open, in the table's row, or under More.
import { ask, tap } from "./table.js";

const named = (name) => `[data-action="${name}"]`;

/** Runs in the page: once no feature is on its way, where an action is, or null if only the menu can have it. */
async function placeOf({ shadowRoot }, selector) {
  while (shadowRoot.querySelector(".fetching")) await new Promise((go) => setTimeout(go, 10));
  if (shadowRoot.querySelector(".shade:not([hidden])")) return ".shade > :last-child";
  return shadowRoot.querySelector(`.table ${selector}`) ? ".table" : null;
}

/** Runs in the page: whether the menu is open, has more entries than it shows, and does not show this one. */
const isAmongTheRest = ({ shadowRoot }, selector) =>
  Boolean(shadowRoot.querySelector('[data-action="rest"]') && !shadowRoot.querySelector(`.shade ${selector}`));

/** Taps each of these actions in turn. */
export async function act(game, ...names) {
  for (const name of names) {
    const place = await ask(game, placeOf, named(name));
    if (!place) await tap(game, `.table ${named("menu")}`);
    if (await ask(game, isAmongTheRest, named(name))) await tap(game, named("rest"));
    await tap(game, `${place ?? ".shade > :last-child"} ${named(name)}`);
  }
}

/** The names of all the actions that the table and its menu offer now. */
export async function offered(game) {
  const namesIn = (place) =>
    ask(
      game,
      ({ shadowRoot }, place) =>
        [...shadowRoot.querySelectorAll(`${place} .action`)].map((each) => each.dataset.action),
      place,
    );
  const inRow = await namesIn(".table");
  await act(game, "menu");
  const inMenu = await namesIn(".shade");
  if (inMenu.includes("rest")) {
    await act(game, "rest");
    inMenu.push(...(await namesIn(".shade")));
    await tap(game, ".shade .panel-head .close");
  }
  await tap(game, ".shade .panel-head .close");
  return [...inRow, ...inMenu];
}
