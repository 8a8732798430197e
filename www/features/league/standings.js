// The standings, the cross table and the podium.

import { PLAYERS } from "../../play/players.js";
import { div, h } from "../../ui/dom.js";
import { celebrationArt, crownArt, winnerArt } from "./art.js";
import { gamesOf, opponentOf } from "./fixtures.js";
import { figure, pointsInWords } from "./wording.js";

/** @import { LeagueStanding } from "../../../pkg/marabunta.js" */
/** @import { Fixture } from "./fixtures.js" */
/** @import { LeagueScreen } from "./screen.js" */
/** @typedef {"played" | "won" | "drawn" | "points" | "buchholz" | "sonnebornBerger" | "difference"} Column */

/** A larger evening has a column for each round, since most of its players never meet. */
const LARGEST_GRID = 12;

/** @param {LeagueScreen} screen @returns {Column[]} */
const tieBreaks = ({ view }) =>
  view.system === "swiss" ? ["buchholz", "sonnebornBerger", "difference"] : ["sonnebornBerger", "difference"];

/** @param {LeagueStanding} line @param {Column} column */
function value(line, column) {
  if (column !== "difference") return figure(line[column]);
  return line.difference > 0 ? `+${line.difference}` : String(line.difference).replace("-", "−");
}

/** @param {LeagueScreen} screen @param {Column} column */
function heading({ t }, column) {
  const [name, short] = [t(`league.column.${column}`), t(`league.column.${column}.short`)];
  return h(
    "th",
    { scope: "col", class: column },
    h("span", { class: "unseen" }, name),
    h("abbr", { title: name, "aria-hidden": "true" }, short),
  );
}

/** @param {LeagueScreen} screen @param {string} kind @param {Node[]} headings @param {(line: LeagueStanding, place: number) => Node[]} cells */
function table(screen, kind, headings, cells) {
  const { t, view, copy } = screen;
  const [leader, second] = view.standings;
  const hasLeader = view.finished ? second?.rank === 2 : leader?.points > second?.points && leader.played > 0;
  const rows = view.standings.map((line, place) => {
    const { away } = view.players[line.player - 1];
    const hadBye = kind === "cross" && view.system === "swiss" && view.rounds.some(({ bye }) => bye === line.player);
    const notes = [hadBye && t("league.byeShort"), away && t("league.away")].filter(Boolean).join(", ");
    const marks = [hasLeader && place === 0 && crownArt(), notes && h("small", {}, notes)];
    const name = h("th", { scope: "row" }, screen.name(line.player), ...marks);
    const rank = h("td", { class: "rank" }, String(line.rank));
    return h("tr", { "data-mine": line.player === copy.myId }, rank, name, ...cells(line, place));
  });
  const first = ["rank", "name"].map((column) =>
    h("th", { scope: "col" }, h("span", { class: "unseen" }, t(`league.column.${column}`))),
  );
  const element = h(
    "table",
    { class: `league-grid league-${kind}` },
    h("thead", {}, h("tr", {}, ...first, ...headings)),
    h("tbody", {}, ...rows),
  );
  const scrolls = kind === "cross" && { tabindex: 0, role: "group", "aria-label": t("league.tab.cross") };
  return h("div", { class: "league-sheet", ...scrolls }, element);
}

/** @param {LeagueScreen} screen @param {Column[]} columns */
export const standingsTable = (screen, columns) =>
  table(
    screen,
    "standings",
    columns.map((column) => heading(screen, column)),
    (line) => columns.map((column) => h("td", { class: column }, value(line, column))),
  );

/** The whole table, with each tie-break explained. @param {LeagueScreen} screen */
export function standingsSection(screen) {
  const { t, view, isEmbedded } = screen;
  const explained = tieBreaks(screen).map((column) =>
    h(
      "li",
      {},
      h("b", {}, `${t(`league.column.${column}`)} (${t(`league.column.${column}.short`)}): `),
      t(`league.explain.${column}`),
    ),
  );
  const notes = [
    h("p", {}, t(`league.explain.${view.system}`)),
    h("ol", {}, ...explained),
    view.system === "swiss" && h("p", {}, t("league.explain.unplayed")),
  ];
  return h(
    "section",
    {},
    standingsTable(screen, ["played", "won", "drawn", "points", ...tieBreaks(screen)]),
    h("details", { class: "league-notes", open: !isEmbedded }, h("summary", {}, t("league.explain")), ...notes),
  );
}

/** A game as one of its players saw it. @param {LeagueScreen} screen @param {Fixture} game @param {number} player */
function gameMark({ t }, game, player) {
  const { result } = game;
  if (!result) return h("span", { "aria-label": t("league.toPlay"), role: "img" }, "·");
  const [own, other] = game.red === player ? PLAYERS : PLAYERS.toReversed();
  const outcome = result.winner === own ? "won" : result.winner || result.forfeit ? "lost" : "drawn";
  const text = result.score ? `${result.score[own]}:${result.score[other]}` : outcome === "won" ? "+" : "−";
  return h(
    "span",
    { "data-outcome": outcome },
    text,
    h("span", { class: "unseen" }, ` ${t(`league.outcome.${outcome}`)}`),
  );
}

/** Every result, read along the row. @param {LeagueScreen} screen */
export function crossSection(screen) {
  const { t, view } = screen;
  const order = view.standings.map(({ player }) => player);
  const byRound = view.system === "swiss" && order.length > LARGEST_GRID;
  const headings = byRound
    ? view.rounds.map((_, round) => h("th", { scope: "col" }, `${t("league.round")} ${round + 1}`))
    : order.map((id) => h("th", { scope: "col" }, screen.name(id)));
  /** @param {LeagueStanding} line */
  function cells({ player, points }) {
    const games = gamesOf(view, player);
    const mark = (/** @type {Fixture} */ game) => gameMark(screen, game, player);
    const results = byRound
      ? view.rounds.map(({ bye }, round) => {
          const game = games.find(({ at }) => at.round === round + 1);
          const against = game && h("small", {}, screen.name(opponentOf(game, player)));
          return h("td", {}, game && mark(game), against, bye === player && t("league.byeShort"));
        })
      : order.map((id) =>
          h("td", { "data-self": id === player }, ...games.filter((game) => opponentOf(game, player) === id).map(mark)),
        );
    return [h("td", { class: "points" }, figure(points)), ...results];
  }
  const note = h("p", { class: "hint" }, t("league.cross.note"));
  return h(
    "section",
    { class: "stack" },
    table(screen, "cross", [heading(screen, "points"), ...headings], cells),
    note,
  );
}

/** The first three ranks. Players who share one stand on its step together. @param {LeagueScreen} screen */
export function podium(screen) {
  const { t, view } = screen;
  const steps = [1, 2, 3].flatMap((rank) => {
    const lines = view.standings.filter((line) => line.rank === rank);
    if (lines.length === 0) return [];
    const names = lines.map(({ player }) => h("b", {}, screen.name(player)));
    const block = h("p", {}, h("i", {}, String(rank)), ...names, h("small", {}, pointsInWords(t, lines[0].points)));
    return h("li", { "data-rank": rank }, winnerArt(rank, rank === 3), block);
  });
  return div("league-podium league-sky", celebrationArt(), h("ol", { "aria-label": t("league.podium") }, ...steps));
}
