// A round: its tables, its bye, and who is not in it.

import { PLAYERS } from "../../play/players.js";
import { icon } from "../../table/icons.js";
import { div, h } from "../../ui/dom.js";
import { control, playerMark } from "../../widgets/controls.js";
import { cupcakeArt, faceArt, paperArt } from "./art.js";
import { dayInWords, timeLeft } from "./days.js";
import { isOpen, isOverdue, tablesOf } from "./fixtures.js";
import { twoLines } from "./parts.js";
import { isCutShort, nameOf, pairInWords, scoreInWords, source, verdict } from "./wording.js";

/** @import { Fixture } from "./fixtures.js" */
/** @import { LeagueScreen } from "./screen.js" */

/** A large line and then small ones on how a table stands. @param {LeagueScreen} screen @param {Fixture} table */
function stateOf(screen, table) {
  const { t, view, today } = screen;
  const { result, dispute, start, due } = table;
  if (dispute.length) return [t("league.disputed"), t("league.disputed.note")];
  if (result?.score) {
    const { score, checked, by } = result;
    const how = isCutShort(result) ? "league.cutShort" : checked ? "league.checked" : "league.typed";
    return [scoreInWords(score), t(how), by ? t("league.from", { player: nameOf(view, by) }) : ""];
  }
  if (result) return [t("league.forfeit"), result.winner ? "" : t("league.neitherPlayed")];
  if (due !== null) return [start ? t("league.playing") : "", timeLeft(t, due, today)];
  if (start) return [t("league.playing"), t(start.invitation ? "league.playing.phones" : "league.playing.here")];
  return ["", t("league.toPlay")];
}

/** What the organiser of an evening can do without opening a table. @param {LeagueScreen} screen @param {Fixture} table */
function shortcuts(screen, table) {
  const { t, view, copy, games } = screen;
  const { round, table: number } = table.at;
  const about = (/** @type {string} */ words) => `${words}: ${pairInWords(view, table)}`;
  const isOurs = !table.start || Object.values(copy.games).some((game) => game.table === table.key);
  const words = t(games.onDevice(copy, table.key) ? "league.step.continue" : "league.playHere");
  const first = view.rounds[round - 1].tables.find((each) => isOpen(each) && !each.start);
  const look = { label: about(words), kind: first?.key === table.key ? "gold" : "" };
  return div(
    "league-shortcuts",
    isOurs && control(`play-${number}`, words, () => games.playHere(copy, table), look),
    control(`score-${number}`, t("league.score"), () => screen.enterScore(table), { label: about(t("league.score")) }),
  );
}

/** @param {LeagueScreen} screen @param {Fixture} table @param {"table" | "round"} numbered Which number it bears. */
function tableRow(screen, table, numbered) {
  const { t, view, copy, isEmbedded } = screen;
  const { result, at } = table;
  const you = numbered === "round" && screen.tab === "mine" && copy.myId;
  const seats = PLAYERS.map((seat) =>
    h(
      "span",
      { class: "row league-seat", "data-won": result?.winner === seat },
      faceArt(seat, result?.winner === seat),
      table[seat] === you ? t("player.you") : screen.name(table[seat]),
    ),
  );
  const [state, ...notes] = stateOf(screen, table);
  const said = result && `${verdict(t, view, table, result)}. ${source(t, view, result)}`;
  const opens = isEmbedded ? result?.checked && (() => screen.replay(result)) : () => screen.openTable(table);
  const art = result?.checked ? screen.finalMap(result) : result?.score && paperArt();
  const parts = [
    h("span", { class: "league-number" }, h("small", {}, t(`league.${numbered}`)), String(at[numbered])),
    h("span", { class: "grow league-seats" }, ...seats),
    h("span", { class: "league-art", "data-map": result?.checked }, art),
    h("span", { class: "league-state" }, state && h("b", {}, state), ...notes.map((note) => h("small", {}, note))),
    said && h("span", { class: "unseen" }, said),
    h("span", { class: "league-next" }, opens && icon(isEmbedded ? "play" : "forward")),
  ];
  const attributes = { class: "row league-row", "data-action": `table-${at.round}-${at.table}` };
  const row = h(opens ? "button" : "div", { ...attributes, type: opens && "button", onclick: opens }, ...parts);
  const flags = {
    "data-mine": !you && screen.isMine(table),
    "data-wrong": table.dispute.length > 0 || isOverdue(table, screen.today),
  };
  const hasShortcuts = screen.isOrganiser && isOpen(table) && numbered === "table" && table.due === null;
  return h("li", flags, row, hasShortcuts && shortcuts(screen, table));
}

/** @param {LeagueScreen} screen @param {Fixture[]} tables @param {"table" | "round"} numbered */
export const tableList = (screen, tables, numbered) =>
  h("ul", { class: "stack league-tables" }, ...tables.map((table) => tableRow(screen, table, numbered)));

/** The bye, any second meeting, and those who are not in the round. @param {LeagueScreen} screen */
function bystanders(screen) {
  const { t, view, round } = screen;
  const { tables, bye, repeatBye } = view.rounds[round - 1];
  const isSwiss = view.system === "swiss";
  /** @param {Node} art @param {string} title @param {string} note @param {Node | false} [button] */
  const card = (art, title, note, button) => h("li", { class: "row" }, art, twoLines(title, note), button);
  const byeNote = !isSwiss ? "league.free.note" : repeatBye ? "league.bye.again" : "league.bye.note";
  const cards = bye
    ? [card(cupcakeArt(), t(isSwiss ? "league.bye" : "league.free", { player: nameOf(view, bye) }), t(byeNote))]
    : [];
  for (const table of tables.filter(({ repeat }) => repeat)) {
    cards.push(card(icon("again"), pairInWords(view, table), t("league.repeat")));
  }
  if (!isSwiss || round < view.rounds.length || view.finished) return cards;
  const seated = [bye, ...tables.flatMap(({ red, blue }) => [red, blue])];
  const late = view.players.filter(({ id, away }) => !away && !seated.includes(id)).map(({ id }) => id);
  for (const id of late) {
    const other = bye ?? late.find((each) => each !== id);
    const seat = () => screen.apply({ kind: "seat", player: id, opponent: bye ? undefined : other });
    const button =
      screen.isOrganiser && !!other && control(`seat-${id}`, t("league.seat", { player: nameOf(view, other) }), seat);
    cards.push(card(playerMark("red"), t("league.late", { player: nameOf(view, id) }), t("league.late.note"), button));
  }
  return cards;
}

/** The round that the screen is turned to. @param {LeagueScreen} screen */
export function roundSection(screen) {
  const { t, view, round } = screen;
  if (view.rounds.length === 0) return h("p", { class: "league-empty" }, t("league.notPaired"));
  const { due } = view.rounds[round - 1];
  /** @param {"back" | "forward"} way @param {number} to */
  const turn = (way, to) =>
    control(`round-${way}`, t(`league.round.${way}`), () => screen.turnTo({ round: to }), {
      icon: way,
      kind: "flat",
      bare: true,
      dimmed: !view.rounds[to - 1],
    });
  const title = h(
    "h3",
    { "aria-live": "polite" },
    t("league.roundOf", { round, rounds: view.plannedRounds ?? view.rounds.length }),
  );
  const note = due === null ? t("league.redFirst") : t("league.playBy", { day: dayInWords(t, due) });
  const tables = tablesOf(view).filter(({ at }) => at.round === round);
  return h(
    "section",
    { class: "stack league-round" },
    div(
      "row league-pager",
      turn("back", round - 1),
      div("grow", title, h("small", {}, note)),
      turn("forward", round + 1),
    ),
    tableList(screen, tables, "table"),
    h("ul", { class: "columns league-bystanders" }, ...bystanders(screen)),
  );
}
