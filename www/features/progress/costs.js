// What costs this player most, with the lesson and the puzzles on it.

import { costsByTheme } from "../../storage/progress.js";
import { div, h } from "../../ui/dom.js";
import { actionButton } from "../../widgets/controls.js";

/** @import { Theme } from "../../../pkg/marabunta.js" */
/** @import { Services } from "../feature.js" */

const MOST_BARS = 3;

/** @param {string} label @param {number} share @param {number} largest */
function bar(label, share, largest) {
  const filled = h("i");
  filled.style.width = `${(100 * share) / largest}%`;
  return h("div", {}, h("dt", {}, label), h("dd", {}, filled), h("dd", {}, `${Math.round(100 * share)}%`));
}

/** The way to a first review: the player's latest finished game that has none. @param {Services} services */
function reviewButton({ t, storage: { games }, open, go }) {
  const listed = games.list().find(({ id, entry }) => {
    const played = entry?.over && games.progress.game(id);
    return played && played.players.length === 1 && !played.parent && !played.costs;
  });
  if (!listed) return null;
  async function run() {
    if (listed) await open.saved(listed);
    await go.review();
  }
  return actionButton({ name: "review", label: t("progress.costs.review"), icon: "chart", run });
}

/** @param {Services} services */
export function costsCard(services) {
  const { t, storage, go } = services;
  const { games, themes: all } = costsByTheme(storage.games.progress.read());
  const themes = all.filter(({ theme }) => t.has(`theme.${theme}`)).slice(0, MOST_BARS);
  if (!themes.length) {
    const note = h("p", {}, t(games ? "progress.costs.nothing" : "progress.costs.none"));
    return h("section", { class: "costs stack" }, h("h3", {}, t("progress.costs")), note, reviewButton(services));
  }
  const theme = /** @type {Theme} */ (themes[0].theme);
  const from = h("small", {}, t("progress.costs.from", { count: games }));
  return h(
    "section",
    { class: "costs stack" },
    h("h3", {}, t(`progress.costs.${theme}`), " ", from),
    h("dl", { class: "stack" }, ...themes.map((each) => bar(t(`theme.${each.theme}`), each.share, themes[0].share))),
    div(
      "columns",
      actionButton({ name: "lesson", label: t("progress.lesson"), icon: "rules", run: () => go.lesson({ theme }) }),
      actionButton({ name: "puzzles", label: t("menu.puzzles"), icon: "puzzle", run: () => go.puzzle({ theme }) }),
    ),
  );
}
