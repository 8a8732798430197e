// A league's facts in the player's language.

import { isolated } from "../../text/words.js";
import { dayInWords } from "./days.js";

/** @import { LeagueResult, LeagueScore, LeagueStep, LeagueTable, LeagueView } from "../../../pkg/marabunta.js" */
/** @import { Words } from "../../text/words.js" */

/** Points as a club writes them, such as 2½. @param {number} points */
export function figure(points) {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4];
  return points < 1 && fraction ? fraction : Math.floor(points) + fraction;
}

/** @param {Words} t @param {number} points */
export const pointsInWords = (t, points) => t("league.points", { count: points, points: figure(points) });

/** @param {LeagueScore} score */
export const scoreInWords = ({ red, blue }) => `${red}\u00a0:\u00a0${blue}`;

/** A name to go inside a sentence. @param {LeagueView} view @param {number} id */
export const nameOf = (view, id) => isolated(view.players[id - 1].name);

/** @param {LeagueView} view @param {LeagueTable} table */
export const pairInWords = (view, { red, blue }) => `${nameOf(view, red)} – ${nameOf(view, blue)}`;

/** @param {Words} t @param {LeagueView} view @param {LeagueTable} table @param {Pick<LeagueResult, "winner" | "forfeit">} result */
export function verdict(t, view, table, { winner, forfeit }) {
  if (!winner) return t(forfeit ? "league.neitherPlayed" : "league.draw");
  return t(forfeit ? "league.wonByForfeit" : "league.won", { player: nameOf(view, table[winner]) });
}

/** Whether a game was won by resignation or on time, against what its score says. @param {LeagueResult} result */
export const isCutShort = ({ score, winner }) =>
  Boolean(score && winner && score[winner] <= score[winner === "red" ? "blue" : "red"]);

/** Who gave a result, and whether the engine checked it. @param {Words} t @param {LeagueView} view @param {LeagueResult} result */
export function source(t, view, { by, checked, forfeit }) {
  const how = checked ? "checked" : forfeit ? "ruled" : "typed";
  return by ? t(`league.source.${how}.by`, { player: nameOf(view, by) }) : t(`league.source.${how}`);
}

/** One line of the history. @param {Words} t @param {LeagueView} view @param {LeagueStep["entry"]["change"]} change */
export function changeInWords(t, view, change) {
  const called = (/** @type {string} */ key) => isolated(view.players[view.keys.indexOf(key)]?.name ?? key);
  switch (change.kind) {
    case "add":
    case "rename":
    case "title":
      return t(`league.change.${change.kind}`, { text: isolated(change.name) });
    case "away":
      return t(change.away ? "league.change.away" : "league.change.back", { player: called(change.player) });
    case "rounds":
      return t("league.change.rounds", { count: change.rounds });
    case "due":
      return t("league.change.due", { round: change.round, day: dayInWords(t, change.day) });
    case "pair":
      return t(view.system === "swiss" ? "league.change.pair" : "league.change.draw", { round: change.round });
    case "swap":
      return t("league.change.swap", { round: change.round, players: t.list(change.players.map(called)) });
    case "seat":
      return t("league.change.seat", { round: change.round, player: called(change.player) });
    case "result": {
      const { fixture, outcome } = change;
      const ending = outcome.score ? scoreInWords(outcome.score) : t("league.forfeit");
      return `${called(fixture.red)} – ${called(fixture.blue)}, ${ending}`;
    }
    default:
      return "";
  }
}
