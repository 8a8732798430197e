// What the players are called.

import { levelNumber } from "../engine/levels.js";
import { PLAYERS } from "../play/players.js";

/** @import { Player, View } from "../../pkg/marabunta.js" */
/** @import { Bots } from "../play/players.js" */
/** @import { Words } from "../text/words.js" */
/** @typedef {Record<Player, string>} Names */

/** The most letters of a name in a sentence. */
const SHORT = 14;

/**
 * @param {Words} t @param {View["names"]} given @param {Bots} bots
 * @param {Player | null} [you] The one person at this device, against the computer or online.
 * @returns {Names}
 */
export function namesOf(t, given, bots, you) {
  const names = PLAYERS.map((player) => {
    if (player === you) return t("player.you");
    const level = bots[player];
    const name = t(level ? `rung.${levelNumber(level)}.name` : `player.${player}`);
    // Only an onlooker needs telling that this is the computer.
    const unnamed = level && !you ? t("bot.name", { name }) : name;
    return given[player]?.trim() || unnamed;
  });
  const [red, blue] = names.map((name, side) =>
    names[0] === names[1] ? t("player.told", { name, player: t(`player.${PLAYERS[side]}`) }) : name,
  );
  return { red, blue };
}

/** @param {string} text @param {number} most */
const cut = (text, most) => ([...text].length > most ? `${[...text].slice(0, most - 3).join("")}…` : text);

/** Ways to shorten a name, the plainest first: "Anna", "Anna K.", "A. Kowalska". @param {string} name @param {number} most */
function shortForms(name, most) {
  if ([...name].length <= most) return [name, name, name];
  const [first, ...rest] = name.split(/\s+/).map((word) => cut(word, most));
  const last = rest.at(-1);
  return last ? [first, `${first} ${[...last][0]}.`, `${[...first][0]}. ${last}`] : [first, first, first];
}

/** Names short enough for a sentence, which still tell the players apart. @param {Names} names @returns {Names} */
export function shortNames(names, most = SHORT) {
  const [reds, blues] = PLAYERS.map((player) => shortForms(names[player], most));
  const form = reds.findIndex((red, index) => red !== blues[index]);
  // Failing all else, each gets the shape that their numbers have on the map.
  return form < 0 ? { red: `${reds[0]} ●`, blue: `${blues[0]} ■` } : { red: reds[form], blue: blues[form] };
}

/** Who won. @param {Words} t @param {View} view @param {Names} names */
export function verdict(t, { result }, names) {
  if (!result?.winner) return t("result.draw");
  // After a resignation or on time the winner may have fewer points, so the words say why.
  const how = `result.wins.${result.reasons[0]}`;
  return t(t.has(how) ? how : "result.wins", { name: names[result.winner] });
}
