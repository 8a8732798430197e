// From what the player has chosen to a game on the table.

import { PLAYERS } from "../../play/players.js";
import { botsOf, cleanName, setupOf } from "../../widgets/chosen-setup.js";
import { EXTRAS } from "./extras.js";

/** @import { Services } from "../feature.js" */

/** @param {Services} services */
export function startGame(services) {
  const { choices } = services.storage;
  const { form } = choices;
  const bots = botsOf(form);
  const named = PLAYERS.filter((player) => !bots[player] && cleanName(form[player]));
  const names = Object.fromEntries(named.map((player) => [player, cleanName(form[player])]));
  const meta = Object.assign({}, ...EXTRAS.map((extra) => extra.meta?.(form)));
  void services.open.start(
    { ...setupOf(services), names },
    { bots, meta, mode: { name: form.realDice ? "dice" : "local" } },
  );
  choices.drawAnotherMap();
  form.hasPlayed = true;
  choices.remember();
}

/** The same game again, with the other player first. @param {Services["open"]} open @param {import("../../play/sitting.js").Sitting} sitting @param {import("../../play/players.js").Bots} [bots] */
export function rematch(open, { match, mode }, bots = match.bots) {
  const meta = Object.assign({}, ...EXTRAS.map((extra) => extra.again?.(match.meta)));
  const first = match.setup.first === "red" ? "blue" : "red";
  return open.start({ ...match.setup, first }, { bots, meta, mode: { name: mode.name } });
}
