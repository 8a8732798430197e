// One table: how it stands, who says so, and all that can be done about it.

import { PLAYERS } from "../../play/players.js";
import { icon } from "../../table/icons.js";
import { fileButton, h } from "../../ui/dom.js";
import { readFile } from "../../ui/read-file.js";
import { explainFailure } from "../../text/failure.js";
import { dayInWords } from "./days.js";
import { action } from "./parts.js";
import { nameOf, pairInWords, scoreInWords, source, verdict } from "./wording.js";

/** @import { LeagueOutcome, LeagueResult } from "../../../pkg/marabunta.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { Fixture } from "./fixtures.js" */
/** @import { LeagueScreen } from "./screen.js" */

/** @param {LeagueScreen} screen @param {Fixture} table @param {LeagueOutcome} outcome */
const give = (screen, table, outcome) =>
  screen.settle({ kind: "result", ...(screen.find(table) ?? table).at, ...outcome });

/** @param {LeagueScreen} screen @param {Fixture} table @param {LeagueResult} report @param {number} place */
function reportRow(screen, table, report, place) {
  const { t, view, copy, isOrganiser } = screen;
  const { score, forfeit = "both", checked, change, by } = report;
  const record = checked && copy.league?.record(change);
  const keep = () => give(screen, table, record ? { record } : score ? { score } : { forfeit });
  const mayUndo = isOrganiser || (copy.role === "member" && by === copy.myId);
  const words = [score && scoreInWords(score), verdict(t, view, table, report)].filter(Boolean).join(" · ");
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, words), h("small", {}, source(t, view, report))),
    checked &&
      action("replay", t("league.replay"), () => screen.replay(report), { icon: "play", gold: !table.dispute.length }),
    isOrganiser && table.dispute.length > 0
      ? action(`keep-${place}`, t("league.keep"), keep, { icon: "check" })
      : mayUndo && action("undo", t("button.undo"), () => screen.settle({ kind: "undo", change }), { icon: "undo" }),
  );
}

/** @param {LeagueScreen} screen @param {Fixture} table @returns {Content} */
function forfeitPanel(screen, table) {
  const { t, view } = screen;
  const one = PLAYERS.map((seat) => {
    const note = t("league.absent.note", { player: nameOf(view, table[seat === "red" ? "blue" : "red"]) });
    return action(`absent-${seat}`, view.players[table[seat] - 1].name, () => give(screen, table, { forfeit: seat }), {
      note,
    });
  });
  const both = action("absent-both", t("league.absent.both"), () => give(screen, table, { forfeit: "both" }), {
    note: t("league.absent.both.note"),
  });
  return {
    name: "league-form",
    title: t("league.absent.title"),
    body: [h("div", { class: "league-list" }, ...one, both)],
  };
}

/** @param {LeagueScreen} screen @param {Fixture} table @returns {Content} */
function swapPanel(screen, table) {
  const { t, view } = screen;
  const { round } = table.at;
  const { tables, bye } = view.rounds[round - 1];
  const free = tables.filter(({ key, result, dispute }) => key !== table.key && !result && !dispute.length);
  const others =
    view.system === "swiss" ? [...free.flatMap(({ red, blue }) => [red, blue]), ...(bye ? [bye] : [])] : [];
  const swap = (/** @type {number[]} */ ...players) => screen.settle({ kind: "swap", round, players });
  const lists = PLAYERS.map((seat) => {
    const buttons = others.map((id) =>
      action(`swap-${seat}-${id}`, view.players[id - 1].name, () => swap(table[seat], id)),
    );
    const legend = h("legend", {}, t("league.swap.for", { player: nameOf(view, table[seat]) }));
    return others.length > 0 && h("fieldset", {}, legend, h("div", { class: "league-roll" }, ...buttons));
  });
  const colours = action(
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
  const isUnplayed = !table.result && table.dispute.length === 0;
  const watch = isUnplayed && !screen.isMine(table) && games.watching(table);
  const watchButton = watch && action("watch", t("league.watch"), watch, { icon: "play" });
  if (!isOrganiser && !(copy.role === "member" && screen.isMine(table))) return [watchButton];
  /** @param {File} file */
  async function attach(file) {
    try {
      give(screen, table, { record: await readFile(file) });
    } catch (error) {
      services.ui.notices.show("league", (t) => explainFailure(t, error));
    }
  }
  const picker = fileButton(t("league.attach"), ".json,application/json", attach);
  picker.firstElementChild?.prepend(icon("games"));
  const ways = isUnplayed ? games.ways(copy, table) : [];
  return [
    ...ways.map(({ name, run }, place) =>
      action(`step-${name}`, t(`league.step.${name}`), run, {
        gold: place === 0 && !watch,
        icon: "play",
        note: t(`league.step.${name}.note`),
      }),
    ),
    watchButton,
    action("score", t(isUnplayed ? "league.enterScore" : "league.changeScore"), () => screen.enterScore(table), {
      icon: "pen",
    }),
    isOrganiser &&
      action("absent", t("league.absent"), () => screen.open(() => forfeitPanel(screen, table)), { icon: "flag" }),
    isOrganiser &&
      isUnplayed &&
      action("swap", t("league.swap"), () => screen.open(() => swapPanel(screen, table)), { icon: "swap" }),
    picker,
  ];
}

/** @param {LeagueScreen} screen @param {Fixture} opened @returns {Content} */
export function tablePanel(screen, opened) {
  const { t, view } = screen;
  const table = screen.find(opened);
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
        h("p", { "data-wrong": true }, t(screen.isOrganiser ? "league.dispute.settle" : "league.dispute.wait")),
      reports.length > 0 &&
        h("ul", { class: "rows" }, ...reports.map((report, place) => reportRow(screen, table, report, place))),
      h("div", { class: "league-list" }, ...choices(screen, table)),
    ],
  };
}
