// A season's due dates: setting them, and chasing who is overdue.

import { h } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";
import { linkBox } from "../../widgets/link-box.js";
import { dateOf, dayInWords } from "./days.js";
import { isOverdue, tablesOf } from "./fixtures.js";
import { labelled, select } from "./parts.js";
import { tableList } from "./round.js";
import { pairInWords } from "./wording.js";

/** @import { Words } from "../../text/words.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { Fixture } from "./fixtures.js" */
/** @import { LeagueScreen } from "./screen.js" */

const INTERVALS = [3, 7, 14, 28];

/** @param {Words} t @param {number} round @param {number} day @param {(day: number) => void} onChoose */
export function dayField(t, round, day, onChoose) {
  const value = dateOf(day).toISOString().slice(0, 10);
  const input = h("input", { type: "date", name: "due", value, required: true, min: "2000-01-01", max: "2999-12-31" });
  input.addEventListener("change", () => input.validity.valid && onChoose(input.valueAsNumber / dateOf(1).getTime()));
  return labelled(t("league.dates.due", { round }), input);
}

/** @param {Words} t @param {number} every @param {(days: number) => void} onChoose */
export function intervalField(t, every, onChoose) {
  /** @type {[number, string][]} */
  const options = INTERVALS.map((days) => [days, t(`league.every.${days}`)]);
  return labelled(
    t("league.dates.later"),
    select("every", options, every, (days) => onChoose(Number(days))),
  );
}

/** Moves the date of the round that is shown, and of those after it. @param {LeagueScreen} screen @returns {Content} */
export function datesPanel(screen) {
  const { t, view, round, today } = screen;
  const [day, next] = [view.rounds[round - 1]?.due ?? today, view.rounds[round]?.due];
  const dates = { day, every: INTERVALS.find((days) => day + days === next) ?? 7 };
  const save = () => screen.settle({ kind: "due", round, ...dates });
  return {
    name: "league-form",
    title: t("league.dates"),
    body: [
      dayField(t, round, day, (chosen) => (dates.day = chosen)),
      intervalField(t, dates.every, (every) => (dates.every = every)),
    ],
    actions: [control("save", t("league.save"), save, { kind: "gold" })],
  };
}

/** A message for the group chat about games that are still to be played. @param {LeagueScreen} screen @param {Fixture[]} tables */
export function reminder(screen, tables) {
  const { t, view, copy } = screen;
  const line = (/** @type {Fixture} */ table) =>
    table.due === null
      ? pairInWords(view, table)
      : t("league.reminder.line", { pair: pairInWords(view, table), day: dayInWords(t, table.due) });
  const link = copy.isShared ? [screen.address("member")] : [];
  const text = [t("league.reminder", { league: view.name }), ...tables.map(line), ...link].join("\n");
  return linkBox(screen.services, { name: "reminder", label: t("league.reminder.label"), url: text, isMessage: true });
}

/** @param {LeagueScreen} screen @returns {Content} */
export function overduePanel(screen) {
  const { t, view, today } = screen;
  const tables = tablesOf(view).filter((table) => isOverdue(table, today));
  const rows = tableList(screen, tables, "round");
  return {
    name: "league-overdue",
    title: t("league.overdue"),
    body: tables.length
      ? [h("p", {}, t("league.overdue.note")), reminder(screen, tables), rows]
      : [h("p", {}, t("league.overdue.none"))],
  };
}
