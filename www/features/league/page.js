// A league's page: its head, its tabs, and at its foot whatever is to be done next.

import { logo } from "../../art/logo.js";
import { relayName } from "../../net/addresses.js";
import { div, h, picture } from "../../ui/dom.js";
import { control, tabs } from "../../widgets/controls.js";
import { qr } from "../../widgets/link-box.js";
import { overduePanel } from "./dates.js";
import { isOverdue, nextGameOf, tablesOf } from "./fixtures.js";
import { historyPanel } from "./history.js";
import { mySection, whoSection } from "./member.js";
import { morePanel } from "./more.js";
import { backButton, pageFoot, pageHead, twoLines } from "./parts.js";
import { playersPanel } from "./players.js";
import { roundSection } from "./round.js";
import { resultsPanel, sharePanel } from "./share.js";
import { crossSection, podium, standingsSection, standingsTable } from "./standings.js";
import { nameOf } from "./wording.js";

/** @import { LeagueScreen, Tab } from "./screen.js" */

const mark = () => picture(logo("#fff8e6"), "-300 -130 600 160");

/** @param {LeagueScreen} screen */
function head(screen) {
  const { t, view, isEmbedded, isOrganiser } = screen;
  const winners = view.standings.filter(({ rank }) => rank === 1).map(({ player }) => nameOf(view, player));
  const title = view.finished
    ? t(winners.length > 1 ? "league.winners" : "league.winner", { players: t.list(winners) })
    : view.name;
  const facts = [view.finished && view.name, t("league.players", { count: view.players.length }), screen.connection];
  const subtitle = facts.filter(Boolean).join(" · ");
  if (isEmbedded) return pageHead(null, title, subtitle, mark());
  /** @param {"players" | "share" | "more"} name @param {typeof morePanel} panel */
  const tool = (name, panel) => control(name, t(`league.${name}.button`), () => screen.open(panel), { icon: name });
  const tools = [
    isOrganiser && tool("players", playersPanel),
    isOrganiser && tool("share", sharePanel),
    tool("more", morePanel),
  ];
  return pageHead(backButton(screen.services), title, subtitle, ...tools);
}

/** What a tablet shows beside the round: the points, and the code that the room scans. @param {LeagueScreen} screen */
function aside(screen) {
  const { t, copy, isOrganiser } = screen;
  const share = screen.opening(sharePanel);
  const code = () =>
    h(
      "button",
      { type: "button", class: "row league-join", "data-action": "code", onclick: share },
      qr(screen.address("member"), t("league.join.code")),
      twoLines(t("league.join"), t("league.join.note")),
    );
  const phones =
    isOrganiser &&
    screen.services.site.allowsRelays &&
    (copy.isShared ? code() : control("phones", t("league.join.offer"), share, { icon: "share" }));
  return h(
    "aside",
    { class: "league-aside", "aria-label": t("league.tab.standings") },
    standingsTable(screen, ["points"]),
    phones,
  );
}

/** @param {LeagueScreen} screen @param {Tab} tab */
function sections(screen, tab) {
  if (tab === "mine") return [mySection(screen)];
  if (tab === "games") return [roundSection(screen)];
  if (tab === "cross") return [crossSection(screen)];
  return [screen.view.finished && podium(screen), standingsSection(screen), screen.isEmbedded && roundSection(screen)];
}

/** How many results are in, and at an evening which tables are awaited. @param {LeagueScreen} screen */
function progress({ t, view, currentRound }) {
  const isSwiss = view.system === "swiss";
  const tables = tablesOf(view).filter(({ at }) => !isSwiss || at.round === currentRound);
  const awaited = tables.filter(({ result }) => !result).map(({ at }) => String(at.table));
  const [count, all] = [awaited.length, tables.length];
  const isFew = isSwiss && count > 0 && count < Math.min(all, 5);
  const note = isFew && h("small", {}, t("league.awaited", { count, tables: t.list(awaited) }));
  return all > 0 && h("span", {}, t("league.progress", { done: all - count, all }), note);
}

/** @param {LeagueScreen} screen */
function organisersFoot(screen) {
  const { t, view, copy, today, services } = screen;
  const tables = tablesOf(view);
  const disputed = tables.filter(({ dispute }) => dispute.length);
  const overdue = tables.filter((table) => isOverdue(table, today)).length;
  const isSwiss = view.system === "swiss";
  const gold = { kind: screen.tab === "mine" ? "" : "gold" };
  if (disputed.length) {
    const settle = control("settle", t("league.settle"), () => screen.openTable(disputed[0]), gold);
    return pageFoot(t("league.toSettle", { count: disputed.length }), settle);
  }
  if (view.finished) {
    const another = control("new-league", t("league.new"), () => services.go.newLeague());
    return pageFoot("", another, control("results", t("league.results"), screen.opening(resultsPanel), gold));
  }
  const next = (/** @type {Parameters<typeof control>} */ ...button) => pageFoot(progress(screen), control(...button));
  if (overdue)
    return next("overdue", t("league.overdue.count", { count: overdue }), screen.opening(overduePanel), gold);
  if (view.rounds.length !== view.plannedRounds) {
    const pair = () => screen.apply({ kind: "pair" }) && screen.turnTo({ tab: "games", round: null });
    const label = t(isSwiss ? "league.startRound" : "league.new.startSeason", { round: view.rounds.length + 1 });
    return next("pair", label, pair, tables.every(({ result }) => result) ? gold : { dimmed: true });
  }
  const invites = !isSwiss && !copy.isShared && services.site.allowsRelays;
  return invites ? next("invite", t("league.invite"), screen.opening(sharePanel), gold) : pageFoot(progress(screen));
}

/** @param {LeagueScreen} screen */
function foot(screen) {
  const { t, view, copy, services } = screen;
  if (screen.isOrganiser) return organisersFoot(screen);
  const plays = screen.isEmbedded && copy.role !== "watcher" && nextGameOf(view, copy);
  const play = control("my-game", t("league.playYours"), () => services.go.league(copy.id), { kind: "gold" });
  return plays && pageFoot("", play);
}

/** Before a relay has given the league. @param {LeagueScreen} screen */
function waiting(screen) {
  const { t, copy, isEmbedded, services } = screen;
  const relays = t.list(copy.addresses.map(relayName));
  const { channel, ignored } = copy;
  let state = channel.connecting ? "fetching" : channel.live ? "notThere" : "unreachable";
  if (ignored?.reason === "eventNewer" || ignored?.reason === "newerFormat") state = "newer";
  if (!services.site.allowsRelays) state = "off";
  else if (!screen.isFollowed) state = "ask";
  const button =
    state === "ask"
      ? control("show", t("league.wait.show"), () => screen.follow(), { kind: "gold" })
      : state === "unreachable" && control("retry", t("league.wait.retry"), () => channel.retry(), { kind: "gold" });
  const words = h("p", { class: "league-empty", role: "status" }, t(`league.wait.${state}`, { relays }));
  return [
    pageHead(!isEmbedded && backButton(services), t("league.title"), "", isEmbedded && mark()),
    div("league-body", words),
    button && pageFoot("", button),
  ];
}

/** @param {LeagueScreen} screen */
export function drawPage(screen) {
  const { t, copy, tab, isEmbedded } = screen;
  if (!copy.view) return waiting(screen);
  if (screen.asksWho) {
    const body = div("league-body", whoSection(screen));
    const look = control("just-looking", t("league.who.looking"), () => screen.choose(null));
    return [pageHead(backButton(screen.services), t("league.who"), copy.view.name), body, pageFoot("", look)];
  }
  const crossed =
    screen.isOrganiser &&
    screen.view.setAside > 0 &&
    control("set-aside", t("league.setAside", { count: screen.view.setAside }), screen.opening(historyPanel));
  const body = h(
    "div",
    { class: "league-body", tabindex: !isEmbedded && tab === "standings" && 0 },
    crossed,
    ...sections(screen, tab),
  );
  const labels = /** @type {Record<Tab, string>} */ (
    Object.fromEntries(screen.tabs.map((each) => [each, t(`league.tab.${each}`)]))
  );
  const turn = (/** @type {Tab} */ tab) => screen.turnTo({ tab });
  const main = div(
    "league-main",
    div("grow", tabs(t("league.title"), labels, tab, turn), body),
    tab === "games" && !isEmbedded && aside(screen),
  );
  return [head(screen), main, foot(screen)];
}
