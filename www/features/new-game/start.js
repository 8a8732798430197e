// From what the player has chosen to a game on the table.

import { PLAYERS } from "../../play/players.js";
import { clockOf } from "../../widgets/clock-choice.js";
import { botsOf, cleanName, setupOf } from "../../widgets/chosen-setup.js";

/** @import { Services } from "../feature.js" */

/** @typedef {import("../../storage/choices.js").Choices["form"]} Form */

/** @param {Form} form */
const swapNames = (form) => Object.assign(form, { red: form.blue, blue: form.red });

/** Gives a colour to the computer. The person takes the other, and their name goes with them. @param {Form} form @param {string} seat */
export function seatComputer(form, seat) {
  if (seat !== form.seat) swapNames(form);
  form.seat = seat;
}

/** If the only name was typed for the colour that the computer has, it is the person's. @param {Form} form */
export function seatName(form) {
  const bots = botsOf(form);
  const named = PLAYERS.filter((player) => cleanName(form[player]));
  if (named.length === 1 && bots[named[0]]) swapNames(form);
}

/** What the options put in the record's `meta`, and a rematch takes over. @param {{ clock?: unknown, strict?: unknown, realDice?: unknown }} options */
const metaOf = ({ clock, strict, realDice }) =>
  Object.fromEntries(Object.entries({ clock, strict, realDice }).filter(([, value]) => value));

/** @param {Services} services */
export function startGame(services) {
  const { choices } = services.storage;
  const { form } = choices;
  seatName(form);
  const bots = botsOf(form);
  const named = PLAYERS.filter((player) => !bots[player] && cleanName(form[player]));
  const names = Object.fromEntries(named.map((player) => [player, cleanName(form[player])]));
  const meta = metaOf({ ...form, clock: clockOf(form.clock) });
  void services.open.start({ ...setupOf(services), names }, { bots, meta });
  choices.drawAnotherMap();
  form.hasPlayed = true;
  choices.remember();
}

/** The same game again, with the other player first. @param {Services["open"]} open @param {import("../../play/sitting.js").Sitting} sitting @param {import("../../play/players.js").Bots} [bots] */
export function rematch(open, { match }, bots = match.bots) {
  const first = match.setup.first === "red" ? "blue" : "red";
  return open.start({ ...match.setup, first }, { bots, meta: metaOf(match.meta) });
}
