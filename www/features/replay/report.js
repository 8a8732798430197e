// The header of a replay: the report's title or the game's facts, over the players and the score at this move.

import { reportOf } from "../../present/report.js";
import { tappable } from "../../table/taps.js";
import { h } from "../../ui/dom.js";

/** @import { Words } from "../../text/words.js" */

/** A day in words. Anything else that an author wrote is shown as it stands. @param {Words} t @param {unknown} date */
function dateInWords(t, date) {
  if (typeof date !== "string") return "";
  const day = new Date(/^\d{4}-\d\d-\d\d(?=$|T)/.exec(date)?.[0] ?? NaN);
  const isReal = !isNaN(day.getTime()) && date.startsWith(day.toISOString().slice(0, 10));
  return isReal ? day.toLocaleDateString(t("report.locale"), { dateStyle: "long", timeZone: "UTC" }) : date;
}

/**
 * @param {Words} t @param {import("../../play/match.js").Match} match
 * @param {import("../../../pkg/marabunta.js").View} view @param {import("../../present/names.js").Names} names
 */
export function heading(t, match, { score }, names) {
  const { date, event, strict } = match.meta;
  /** A tap on a name opens that player's sheet. @param {"red" | "blue"} player */
  const side = (player) =>
    tappable(h("button", { type: "button", class: player }, h("bdi", {}, names[player])), {
      on: "sheet",
      player,
      part: "score",
    });
  const facts = [reportOf(match).title, event, dateInWords(t, date), strict && t("new.strict")];
  const said = facts.flatMap((fact) => (fact ? [" · ", h("bdi", {}, fact.slice(0, 100))] : [])).slice(1);
  return [
    h("h2", {}, ...(said.length ? said : [t("result.replay")])),
    h("p", {}, side("red"), " ", h("b", {}, `${score.red} : ${score.blue}`), " ", side("blue")),
  ];
}
