// A stored game as a row: who it is against, how it stands, and a picture of its map.

import { levelNumber } from "../../engine/levels.js";
import { Match } from "../../play/match.js";
import { namesOf, shortNames } from "../../present/names.js";
import { playersIn } from "../../storage/result.js";
import { isolated } from "../../text/words.js";
import { heldMap } from "../../widgets/held-map.js";

/** @import { Player, View } from "../../../pkg/marabunta.js" */
/** @import { Services } from "../feature.js" */
/** @import { Listed } from "../../storage/games.js" */
/** @import { Words } from "../../text/words.js" */
/** @typedef {"yours" | "waiting" | "finished" | "damaged"} Standing */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["hour", 3_600_000],
  ["minute", 60_000],
];
const DAY = 86_400_000;

/** "10 min ago" today, "yesterday" or "3 days ago" by the calendar, and after a week the date. @param {Words} t @param {number} then @param {number} now */
export function timeAgo(t, then, now) {
  const words = new Intl.RelativeTimeFormat(t.lang, { numeric: "auto", style: "short" });
  const [start, today] = [then, now].map((time) => new Date(time).setHours(0, 0, 0, 0));
  const days = Math.round((today - start) / DAY);
  const year = days > 300 || days < 0 ? "numeric" : undefined;
  if (days >= 7 || days < 0) return new Date(then).toLocaleDateString(t.lang, { day: "numeric", month: "short", year });
  if (days > 0) return words.format(-days, "day");
  const [unit, length] = UNITS.find(([, length]) => now - then >= length) ?? [];
  return unit && length ? words.format(-Math.floor((now - then) / length), unit) : t("saved.justNow");
}

/** Null if it cannot be opened. @param {Services} services @param {Listed} listed */
function replayed({ engine }, { entry }) {
  try {
    const match = Match.load(engine, entry?.record);
    match.free();
    return match;
  } catch {
    return null;
  }
}

/** What the feature that plays a game elsewhere says of it. @param {Services} services @param {Listed} listed */
export const stateOf = (services, listed) =>
  services.features
    .declared("gameState")
    .map((ask) => ask(services, listed))
    .find(Boolean);

/** A finished game is not replayed for this, so a long list stays quick. @param {Services} services @param {Listed} listed @returns {Standing} */
export function standingOf(services, listed) {
  const { entry } = listed;
  if (entry?.over) return "finished";
  const view = replayed(services, listed)?.view;
  if (!entry || !view) return "damaged";
  if (!view.toMove) return "finished";
  const { seat, waiting } = entry.mode.state ?? {};
  const isYours = stateOf(services, listed)?.yours ?? (!entry.shared || (seat === view.toMove && !waiting));
  return isYours ? "yours" : "waiting";
}

/** @param {Words} t @param {View} view @param {Player | null} you @param {Record<Player, string>} names */
function howItStands(t, { result, round }, you, names) {
  if (!result) return t("saved.round", { round });
  if (!result.winner) return t("result.draw");
  // After a resignation or on time the winner may have fewer points, so the words say why.
  const why = `saved.by.${result.reasons[0]}`;
  const who = you
    ? t(result.winner === you ? "saved.won" : "saved.lost")
    : t("saved.winner", { name: names[result.winner] });
  return t.has(why) ? `${who} ${t(why)}` : who;
}

/** Null if it cannot be opened. The player's own score comes first. @param {Services} services @param {Listed} listed @returns {import("../../widgets/list-row.js").Row | null} */
export function gameRow(services, listed) {
  const { t, time, stage, storage, ui, open } = services;
  const [match, { entry }] = [replayed(services, listed), listed];
  if (!match || !entry) return null;
  const { view, meta } = match;
  const people = playersIn(entry, meta.bots);
  const you = people.length === 1 ? people[0] : null;
  const [first, second] = /** @type {Player[]} */ (you === "blue" ? ["blue", "red"] : ["red", "blue"]);
  const plain = namesOf(t, view.names, meta.bots);
  // Two names share the row, so each is short.
  const called = you ? plain : shortNames(plain);
  const names = { red: isolated(called.red), blue: isolated(called.blue) };
  const bot = meta.bots[second];
  const opponent = bot ? t(`rung.${levelNumber(bot)}.name`) : names[second];
  const state = stateOf(services, listed);
  const facts = [
    state?.note ?? howItStands(t, view, you, names),
    meta.parent && t("saved.branch"),
    meta.realDice && t("new.realDice"),
    timeAgo(t, entry.savedAt, time.now()),
  ];
  function run() {
    if (listed.key !== storage.autosave.key || !stage.main) return open.saved(listed);
    stage.uncover(stage.main);
    ui.panels.close();
  }
  return {
    name: "open",
    title: you ? opponent : t("saved.both", names),
    note: facts.filter(Boolean).join(" · "),
    warning: listed.stored ? state?.warning : t("saved.notStored"),
    score: `${view.score[first]} : ${view.score[second]}`,
    art: heldMap(view.cells),
    run,
  };
}

/** Every game by how it stands. A friend who waits comes before a game that can wait. @param {Services} services @param {(listed: Listed) => unknown} [isWanted] */
export function gamesByStanding(services, isWanted = () => true) {
  /** @type {Record<Standing, Listed[]>} */
  const groups = { yours: [], waiting: [], finished: [], damaged: [] };
  for (const listed of services.storage.games.list().filter(isWanted))
    groups[standingOf(services, listed)].push(listed);
  groups.yours.sort((a, b) => Number(b.entry?.shared ?? false) - Number(a.entry?.shared ?? false));
  return groups;
}
