// One table: how it stands, who says so, and all that can be done about it.

import { PLAYERS } from "../../play/players.js";
import { icon } from "../../table/icons.js";
import { div, filePicker, h } from "../../ui/dom.js";
import { readFile } from "../../ui/read-file.js";
import { explainFailure } from "../../text/failure.js";
import { control, playerMark } from "../../widgets/controls.js";
import { dayInWords } from "./days.js";
import { gamesOf, isOpen, opponentOf } from "./fixtures.js";
import { rowList, twoLines } from "./parts.js";
import { nameOf, pairInWords, scoreInWords, source, verdict } from "./wording.js";

/** @import { LeagueResult } from "../../../pkg/marabunta.js" */
/** @import { IconName } from "../../table/icons.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { Fixture } from "./fixtures.js" */
/** @import { LeagueScreen } from "./screen.js" */

/** @param {LeagueScreen} screen @param {Fixture} table @param {LeagueResult} report @param {number} place */
function reportRow(screen, table, report, place) {
  const { t, view, copy, isOrganiser } = screen;
  const { score, forfeit = "both", checked, change, by } = report;
  const record = checked && copy.league?.record(change);
  const keep = () => screen.give(table, record ? { record } : score ? { score } : { forfeit });
  const mayUndo = isOrganiser || (copy.role === "member" && by === copy.myId);
  const isDisputed = table.dispute.length > 0;
  const replay = control("replay", t("league.replay"), () => screen.replay(report), { kind: isDisputed ? "" : "gold" });
  const kept = control(`keep-${place}`, t("league.keep"), keep);
  const undo = control("undo", t("button.undo"), () => screen.settle({ kind: "undo", change }));
  const words = [score && scoreInWords(score), verdict(t, view, table, report)].filter(Boolean).join(" · ");
  return h(
    "li",
    { class: "row card league-report" },
    twoLines(words, source(t, view, report)),
    div("row", checked && replay, isOrganiser && isDisputed ? kept : mayUndo && undo),
  );
}

/** @param {LeagueScreen} screen @param {Fixture} table @returns {Content} */
function forfeitPanel(screen, table) {
  const { t, view } = screen;
  const one = PLAYERS.map((seat) => ({
    name: `absent-${seat}`,
    title: nameOf(view, table[seat]),
    note: t("league.absent.note", { player: nameOf(view, opponentOf(table, table[seat])) }),
    art: playerMark(seat),
    run: () => screen.give(table, { forfeit: seat }),
  }));
  const both = {
    name: "absent-both",
    title: t("league.neitherPlayed"),
    note: t("league.absent.both.note"),
    art: icon("flag"),
    run: () => screen.give(table, { forfeit: "both" }),
  };
  const isAway = (/** @type {number} */ id) => view.players[id - 1].away;
  const leavers = PLAYERS.map((seat) => {
    const id = table[seat];
    const games = gamesOf(view, id).filter(isOpen);
    const absent = (/** @type {Fixture} */ { red, blue }) =>
      isAway(red) && isAway(blue) ? "both" : red === id ? "red" : "blue";
    const run = () => games.forEach((game) => screen.give(game, { forfeit: absent(game) }));
    const note = t("league.absent.all", { count: games.length });
    const row = { name: `left-${seat}`, title: t("league.change.away", { player: nameOf(view, id) }), note, run };
    return isAway(id) && games.length > 1 && row;
  });
  return { name: "league-form", title: t("league.absent.title"), body: [rowList(...one, both), rowList(...leavers)] };
}

/** @param {LeagueScreen} screen @param {Fixture} table @returns {Content} */
function swapPanel(screen, table) {
  const { t, view } = screen;
  const { round } = table.at;
  const { tables, bye } = view.rounds[round - 1];
  const free = tables.filter((other) => other.key !== table.key && isOpen(other));
  const others =
    view.system === "swiss" ? [...free.flatMap(({ red, blue }) => [red, blue]), ...(bye ? [bye] : [])] : [];
  const swap = (/** @type {number[]} */ ...players) => screen.settle({ kind: "swap", round, players });
  const lists = PLAYERS.map((seat) => {
    const buttons = others.map((id) =>
      control(`swap-${seat}-${id}`, view.players[id - 1].name, () => swap(table[seat], id)),
    );
    const legend = h("legend", {}, t("league.swap.for", { player: nameOf(view, table[seat]) }));
    return others.length > 0 && h("fieldset", {}, legend, div("columns league-roll", ...buttons));
  });
  const colours = control(
    "swap-colours",
    t("league.swap.colours", { player: nameOf(view, table.blue) }),
    () => swap(table.red, table.blue),
    { icon: "swap" },
  );
  return { name: "league-form", title: t("league.swap"), body: [colours, ...lists] };
}

/** @param {LeagueScreen} screen @param {Fixture} table */
function choices(screen, table) {
  const { t, copy, games, isOrganiser, services } = screen;
  /** @param {string} name @param {string} key @param {IconName} icon @param {() => unknown} run */
  const row = (name, key, icon, run) => ({ name, title: t(`league.${key}`), icon, run });
  const watch = isOpen(table) && !screen.isMine(table) && games.watching(table);
  const watchRow = watch && row("watch", "watch", "play", watch);
  if (!isOrganiser && !(copy.role === "member" && screen.isMine(table))) return [rowList(watchRow)];
  const picker = filePicker(".json,application/json", (file) =>
    readFile(file).then(
      (record) => screen.give(table, { record }),
      (error) => services.ui.notices.show("league", (t) => explainFailure(t, error)),
    ),
  );
  const ways = (isOpen(table) ? games.ways(copy, table) : []).map(({ name, run }, place) => ({
    ...row(`step-${name}`, `step.${name}`, "play", run),
    note: t(`league.step.${name}.note`),
    gold: place === 0 && !watch,
  }));
  const list = rowList(
    watchRow,
    ...ways,
    row("score", isOpen(table) ? "enterScore" : "changeScore", "pen", () => screen.enterScore(table)),
    isOrganiser && row("absent", "absent", "flag", () => screen.open(() => forfeitPanel(screen, table))),
    isOrganiser && isOpen(table) && row("swap", "swap", "swap", () => screen.open(() => swapPanel(screen, table))),
    row("attach", "attach", "games", picker.open),
  );
  return [list, picker.input];
}

/** @param {LeagueScreen} screen @param {Fixture} opened @returns {Content} */
export function tablePanel(screen, opened) {
  const { t, view } = screen;
  const table = screen.copy.table(opened.key);
  if (!table) return { name: "league-table", title: t("league.table"), body: [h("p", {}, t("fault.noSuchTable"))] };
  const { result, dispute, due, repeat, at } = table;
  const reports = dispute.length ? dispute : result ? [result] : [];
  const facts = [
    t("league.roundTable", at),
    t("league.theyFirst", { player: nameOf(view, table.red) }),
    !result && due !== null && t("league.playBy", { day: dayInWords(t, due) }),
    repeat && t("league.repeat"),
  ];
  return {
    name: "league-table",
    title: pairInWords(view, table),
    body: [
      h("p", {}, facts.filter(Boolean).join(" · ")),
      dispute.length > 0 &&
        h("p", { class: "fault" }, t(screen.isOrganiser ? "league.dispute.settle" : "league.dispute.wait")),
      reports.length > 0 &&
        h("ul", { class: "stack" }, ...reports.map((report, place) => reportRow(screen, table, report, place))),
      ...choices(screen, table),
    ],
  };
}
