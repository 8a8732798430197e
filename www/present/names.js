// What the players are called.

import { levelNumber } from "../engine/levels.js";
import { PLAYERS } from "../play/players.js";

/** @import { Player, View } from "../../pkg/marabunta.js" */
/** @import { Bots } from "../play/players.js" */
/** @import { Words } from "../text/words.js" */
/** @typedef {Record<Player, string>} Names */

/** @param {Words} t @param {View["names"]} given @param {Bots} bots @returns {Names} */
export function namesOf(t, given, bots) {
  const [red, blue] = PLAYERS.map((player) => {
    const level = bots[player];
    const unnamed = level ? t("bot.name", { name: t(`rung.${levelNumber(level)}.name`) }) : t(`player.${player}`);
    return given[player]?.trim() || unnamed;
  });
  return { red, blue };
}

/** Names short enough for a sentence in the tray. @param {Names} names @returns {Names} */
export function shortNames(names) {
  const [red, blue] = PLAYERS.map((player) => [...names[player]]).map((letters) =>
    letters.length > 20 ? `${letters.slice(0, 15).join("")}…` : letters.join(""),
  );
  return { red, blue };
}

/** Who won. @param {Words} t @param {View} view @param {Names} names */
export function verdict(t, { result }, names) {
  if (!result?.winner) return t("result.draw");
  // After a resignation or on time the winner may have fewer points, so the words say why.
  const how = `result.wins.${result.reasons[0]}`;
  return t(t.has(how) ? how : "result.wins", { name: names[result.winner] });
}
