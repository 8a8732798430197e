// What a finished game did to the rating, and the level to try next.

import { face } from "../../art/faces.js";
import { levelNamed } from "../../play/players.js";
import { firstRating, nextLevel, ratings } from "../../play/rating.js";
import { resultsIn } from "../../storage/progress.js";
import { joined } from "../../table/describe.js";
import { RANK } from "../../table/scene.js";

/** @param {import("../feature.js").Services} services @param {import("../../play/sitting.js").Sitting} sitting @returns {import("../../present/layers.js").Layer} */
export function nextLevelLayer({ engine, storage, go }, { match, mode }) {
  const [seat] = Object.keys(match.bots);
  /** The results up to this game's, or none if it is a branch. */
  function resultsSoFar() {
    const all = resultsIn(storage.games.progress.read());
    return all.slice(0, all.findIndex(({ id }) => id === match.meta.id) + 1);
  }
  return {
    name: "next-level",
    tier: "game",
    when: () => match.view.result && seat && mode.allows.rematch && storage.games.progress.game(match.meta.id),
    scene(scene, t) {
      const results = resultsSoFar();
      const levels = engine.levelRatings();
      const [before, rating] = [firstRating(levels), ...ratings(results, levels)].slice(-2);
      const change = new Intl.NumberFormat(t.lang, { signDisplay: "always" }).format(rating - before);
      const said = results.at(-1)?.rated ? t("ladder.rating", { rating, change }) : t("ladder.unrated");
      return { ...scene, prompt: { ...scene.prompt, note: joined([scene.prompt.note, said]) } };
    },
    wants(_, t) {
      const results = resultsSoFar();
      if (!results.length) return {};
      const [level, played] = [nextLevel(results), results[results.length - 1].level];
      const label = t(level > played ? "ladder.up" : "ladder.down", { level, name: t(`rung.${level}.name`) });
      const run = () => go.rematch({ [seat]: levelNamed(level) });
      return { actions: [level !== played && { name: "next-level", label, art: face(level), rank: RANK.high, run }] };
    },
  };
}
