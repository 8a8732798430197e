// A round: its tables, its bye, and who is not in it.

import { PLAYERS } from "../../play/players.js";
import { icon } from "../../table/icons.js";
import { h } from "../../ui/dom.js";
import { playerMark } from "../../widgets/controls.js";
import { cupcakeArt, paperArt } from "./art.js";
import { dayInWords } from "./days.js";
import { isOpen, isOverdue, tablesOf } from "./fixtures.js";
import { action } from "./parts.js";
import { nameOf, pairInWords, scoreInWords, source, timeLeft, verdict } from "./wording.js";

/** @import { Fixture } from "./fixtures.js" */
/** @import { LeagueScreen } from "./screen.js" */

/** A large line and a small one on how a table stands. @param {LeagueScreen} screen @param {Fixture} table */
function stateOf(screen, table) {
  const { t, view, today } = screen;
  const { result, dispute, start, due } = table;
  if (dispute.length) return [t("league.disputed"), t("league.disputed.note")];
  if (result?.score) {
    const { score, winner, checked, by } = result;
    // After a resignation, the score does not say who won.
    const isMisleading = winner && score[winner] <= score[winner === "red" ? "blue" : "red"];
    const how = [t(checked ? "league.checked" : "league.typed"), by && nameOf(view, by)].filter(Boolean).join(" · ");
    return [scoreInWords(score), isMisleading ? verdict(t, view, table, result) : how];
  }
  if (result) return [t("league.forfeit"), verdict(t, view, table, result)];
  if (due !== null) return [start ? t("league.playing") : "", timeLeft(t, due, today)];
  if (start) return [t("league.playing"), t(start.invitation ? "league.playing.phones" : "league.playing.here")];
  return ["", t("league.toPlay")];
}

/** @param {LeagueScreen} screen @param {Fixture} table @param {"table" | "round"} [numbered] Which number it bears. */
export function tableRow(screen, table, numbered = "table") {
  const { t, view, copy, isEmbedded } = screen;
  const { result, at, key } = table;
  const you = numbered === "round" && screen.tab === "mine" && copy.myId;
  const seats = PLAYERS.map((seat) =>
    h(
      "span",
      { class: "league-seat", "data-won": result?.winner === seat },
      playerMark(seat),
      table[seat] === you ? t("player.you") : screen.name(table[seat]),
    ),
  );
  const [state, note] = stateOf(screen, table);
  const said = result && `${verdict(t, view, table, result)}. ${source(t, view, result)}`;
  const opens = isEmbedded ? result?.checked && (() => screen.replay(result)) : () => screen.openTable(table);
  const art = result?.checked ? screen.finalMap(result) : result?.score && paperArt();
  const parts = [
    h("span", { class: "league-number" }, h("small", {}, t(`league.${numbered}`)), String(at[numbered])),
    h("span", { class: "league-seats" }, ...seats),
    h("span", { class: "league-art", "data-map": result?.checked }, art),
    h("span", { class: "league-state" }, state && h("b", {}, state), h("small", {}, note)),
    said && h("span", { class: "unseen" }, said),
  ];
  const attributes = { class: "league-row", "data-action": `table-${at.round}-${at.table}` };
  const row = opens
    ? h("button", { ...attributes, type: "button", onclick: opens }, ...parts)
    : h("div", attributes, ...parts);
  row.append(h("span", { class: "league-next" }, opens ? icon(isEmbedded ? "play" : "forward") : ""));
  const about = (/** @type {string} */ words) => `${words}: ${pairInWords(view, table)}`;
  const isHere = screen.games.onDevice(copy, key) !== null;
  const play = t(isHere ? "league.continue" : "league.playHere");
  const shortcuts = screen.isOrganiser &&
    isOpen(table) &&
    numbered === "table" &&
    table.due === null && [
      (isHere || !table.start) &&
        action(`play-${at.table}`, play, () => screen.games.playHere(copy, table), {
          icon: "play",
          label: about(play),
        }),
      action(`score-${at.table}`, t("league.score"), () => screen.enterScore(table), {
        icon: "pen",
        label: about(t("league.score")),
      }),
    ];
  const flags = {
    "data-open": isOpen(table),
    "data-mine": !you && screen.isMine(table),
    "data-wrong": table.dispute.length > 0 || isOverdue(table, screen.today),
  };
  return h("li", flags, row, shortcuts && h("span", { class: "league-shortcuts" }, ...shortcuts));
}

/** The bye, any second meeting, and those who are not in the round. @param {LeagueScreen} screen */
function bystanders(screen) {
  const { t, view, round } = screen;
  const { tables, bye, repeatBye } = view.rounds[round - 1];
  const isSwiss = view.system === "swiss";
  /** @param {Node} art @param {string} title @param {string} note @param {Node | false} [button] */
  const card = (art, title, note, button) =>
    h("li", {}, art, h("p", {}, h("b", {}, title), h("small", {}, note)), button);
  const byeNote = !isSwiss ? "league.free.note" : repeatBye ? "league.bye.again" : "league.bye.note";
  const cards = bye
    ? [card(cupcakeArt(), t(isSwiss ? "league.bye" : "league.free", { player: nameOf(view, bye) }), t(byeNote))]
    : [];
  for (const table of tables.filter(({ repeat }) => repeat)) {
    cards.push(card(icon("again"), pairInWords(view, table), t("league.repeat")));
  }
  if (!isSwiss || round < view.rounds.length || view.finished) return cards;
  const seated = [bye, ...tables.flatMap(({ red, blue }) => [red, blue])];
  for (const { id } of view.players.filter(({ id, away }) => !away && !seated.includes(id))) {
    const seat = () => screen.apply({ kind: "seat", player: id });
    const button =
      screen.isOrganiser && !!bye && action(`seat-${id}`, t("league.seat", { player: nameOf(view, bye) }), seat);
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
    action(`round-${way}`, t(`league.round.${way}`), () => screen.turnTo({ round: to }), {
      icon: way,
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
    { class: "league-round" },
    h(
      "div",
      { class: "league-pager" },
      turn("back", round - 1),
      h("div", {}, title, h("small", {}, note)),
      turn("forward", round + 1),
    ),
    h("ul", { class: "league-tables" }, ...tables.map((table) => tableRow(screen, table))),
    h("ul", { class: "league-bystanders" }, ...bystanders(screen)),
  );
}
