// The result's words on the ladder: what the game did to the rating, and the level to try next.

import { face } from "../../art/faces.js";
import { nextLevel, ratings, FIRST_RATING } from "../../play/rating.js";
import { SavedProgress, gameKey, resultsIn } from "../../storage/progress.js";
import { h, picture } from "../../ui/dom.js";

export const needs = /** @type {const} */ (["t", "store", "stage"]);

/**
 * Fills the slot, if the game on the table was played here against the computer.
 * @param {import("../feature.js").Needs<typeof needs>} host
 * @param {{ slot: HTMLElement, play: (level: number) => unknown }} result `play` starts a game against that level.
 */
export function run({ t, store, stage }, { slot, play }) {
  if (!stage.sitting) return;
  const key = gameKey(stage.sitting.match.record);
  const all = resultsIn(new SavedProgress(store).read());
  const results = all.slice(0, all.findIndex(({ id }) => id === key) + 1);
  const last = results.at(-1);
  if (!last) return;
  const [before, rating] = [FIRST_RATING, ...ratings(results)].slice(-2);
  const change = new Intl.NumberFormat(t.lang, { signDisplay: "always" }).format(rating - before);
  const level = nextLevel(results);
  const label = t(level > last.level ? "ladder.up" : "ladder.down", { level, name: t(`rung.${level}.name`) });
  const suggestion = h(
    "button",
    { type: "button", class: "button", "data-action": "next-level", onclick: () => play(level) },
    picture(face(level)),
    h("span", {}, label),
  );
  slot.replaceChildren(
    h("span", { class: "rating" }, last.rated ? t("ladder.rating", { rating, change }) : t("ladder.unrated")),
  );
  if (level !== last.level) slot.append(suggestion);
}
