// A league's page: its head, its tabs, and at its foot whatever is to be done next.

import { logo } from "../../art/logo.js";
import { relayName } from "../../net/addresses.js";
import { h, picture } from "../../ui/dom.js";
import { qr } from "../../widgets/link-box.js";
import { overduePanel } from "./dates.js";
import { isOverdue, nextGameOf, tablesOf } from "./fixtures.js";
import { historyPanel } from "./history.js";
import { mySection, whoSection } from "./member.js";
import { morePanel } from "./more.js";
import { action, pageFoot, pageHead } from "./parts.js";
import { playersPanel } from "./players.js";
import { roundSection } from "./round.js";
import { resultsPanel, sharePanel } from "./share.js";
import { crossSection, podium, standingsSection, standingsTable } from "./standings.js";
import { nameOf } from "./wording.js";

/** @import { LeagueScreen, Tab } from "./screen.js" */

/** @param {LeagueScreen} screen */
function backButton({ t, isEmbedded, services }) {
  return (
    !isEmbedded && action("back", t("button.back"), () => services.ui.panels.dismiss(), { icon: "back", bare: true })
  );
}

/** @param {LeagueScreen} screen */
function head(screen) {
  const { t, view, isEmbedded, isOrganiser } = screen;
  const winners = view.standings.filter(({ rank }) => rank === 1).map(({ player }) => nameOf(view, player));
  const title = view.finished
    ? t(winners.length > 1 ? "league.winners" : "league.winner", { players: t.list(winners) })
    : view.name;
  const facts = [view.finished && view.name, t("league.players", { count: view.players.length }), screen.connection];
  const subtitle = facts.filter(Boolean).join(" · ");
  if (isEmbedded) return pageHead(null, title, subtitle, picture(logo("#fff8e6"), "-300 -130 600 160"));
  /** @param {"players" | "share" | "more"} name @param {typeof morePanel} panel */
  const tool = (name, panel) =>
    action(name, t(`league.${name}.button`), () => screen.open(() => panel(screen)), { icon: name, short: true });
  const tools = [
    isOrganiser && tool("players", playersPanel),
    isOrganiser && tool("share", sharePanel),
    tool("more", morePanel),
  ];
  return pageHead(backButton(screen), title, subtitle, ...tools);
}

/** @param {LeagueScreen} screen */
function tabs(screen) {
  const buttons = screen.tabs.map((tab) => {
    const attributes = { type: "button", "data-action": `tab-${tab}`, "aria-current": tab === screen.tab && "page" };
    return h("button", { ...attributes, onclick: () => screen.turnTo({ tab }) }, screen.t(`league.tab.${tab}`));
  });
  return h("nav", { class: "league-tabs" }, ...buttons);
}

/** What a tablet shows beside the round: the points, and the code that the room scans. @param {LeagueScreen} screen */
function aside(screen) {
  const { t, copy, isOrganiser } = screen;
  const share = () => screen.open(() => sharePanel(screen));
  const code = () =>
    h(
      "button",
      { type: "button", class: "league-join", "data-action": "code", onclick: share },
      qr(screen.address("member"), t("league.join.code")),
      h("span", {}, h("b", {}, t("league.join")), t("league.join.note")),
    );
  const phones =
    isOrganiser &&
    screen.services.site.allowsRelays &&
    (copy.isShared ? code() : action("phones", t("league.join.offer"), share, { icon: "share" }));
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

/** @param {LeagueScreen} screen */
function organisersFoot(screen) {
  const { t, view, today, services } = screen;
  const tables = tablesOf(view);
  const disputed = tables.filter(({ dispute }) => dispute.length);
  const gold = { gold: screen.tab !== "mine" };
  if (disputed.length) {
    const settle = action("settle", t("league.settle"), () => screen.openTable(disputed[0]), gold);
    return pageFoot(t("league.toSettle", { count: disputed.length }), settle);
  }
  if (view.finished) {
    const results = action("results", t("league.results"), () => screen.open(() => resultsPanel(screen)), gold);
    return pageFoot(
      "",
      action("new-league", t("league.new"), () => services.go.newLeague()),
      results,
    );
  }
  const isSwiss = view.system === "swiss";
  const counted = isSwiss ? tables.filter(({ at }) => at.round === view.rounds.length) : tables;
  const done = counted.filter(({ result }) => result).length;
  const progress = counted.length ? t("league.progress", { done, all: counted.length }) : "";
  const overdue = tables.filter((table) => isOverdue(table, today)).length;
  if (overdue)
    return pageFoot(
      progress,
      action(
        "overdue",
        t("league.overdue.count", { count: overdue }),
        () => screen.open(() => overduePanel(screen)),
        gold,
      ),
    );
  if (view.rounds.length === view.plannedRounds) {
    const invites = !isSwiss && !screen.copy.isShared && services.site.allowsRelays;
    return pageFoot(
      progress,
      invites && action("invite", t("league.invite"), () => screen.open(() => sharePanel(screen)), gold),
    );
  }
  function pair() {
    if (screen.apply({ kind: "pair" })) screen.turnTo({ tab: "games", round: null });
  }
  const label = t(isSwiss ? "league.startRound" : "league.new.startSeason", { round: view.rounds.length + 1 });
  return pageFoot(progress, action("pair", label, pair, { ...gold, dimmed: done < counted.length }));
}

/** @param {LeagueScreen} screen */
function foot(screen) {
  const { t, view, copy, services } = screen;
  if (screen.isOrganiser) return organisersFoot(screen);
  const plays = screen.isEmbedded && copy.role !== "watcher" && nextGameOf(view, copy.myId);
  return (
    plays &&
    pageFoot(
      "",
      action("my-game", t("league.playYours"), () => services.go.league(copy.id), { gold: true }),
    )
  );
}

/** Before a relay has given the league. @param {LeagueScreen} screen */
function waiting(screen) {
  const { t, copy, isEmbedded, services } = screen;
  const relays = t.list(copy.access.relays.flatMap((relay) => screen.leagues.address(relay) ?? []).map(relayName));
  const { channel, ignored } = copy;
  let state = channel.connecting ? "fetching" : channel.live ? "notThere" : "unreachable";
  if (ignored?.reason === "eventNewer" || ignored?.reason === "newerFormat") state = "newer";
  if (!services.site.allowsRelays) state = "off";
  else if (!screen.isFollowed) state = "ask";
  const button =
    state === "ask"
      ? action("show", t("league.wait.show"), () => screen.follow(), { gold: true })
      : state === "unreachable" && action("retry", t("league.wait.retry"), () => channel.retry(), { gold: true });
  const mark = isEmbedded && picture(logo("#fff8e6"), "-300 -130 600 160");
  const words = h("p", { class: "league-empty", role: "status" }, t(`league.wait.${state}`, { relays }));
  return [
    pageHead(backButton(screen), t("league.title"), "", mark),
    h("div", { class: "league-body" }, words),
    button && pageFoot("", button),
  ];
}

/** @param {LeagueScreen} screen */
export function drawPage(screen) {
  const { t, copy, tab, isEmbedded } = screen;
  if (!copy.view) return waiting(screen);
  if (screen.asksWho) {
    const body = h("div", { class: "league-body" }, whoSection(screen));
    const look = action("just-looking", t("league.who.looking"), () => screen.choose(null));
    return [pageHead(backButton(screen), t("league.who"), copy.view.name), body, pageFoot("", look)];
  }
  const history = () => screen.open(() => historyPanel(screen));
  const crossed =
    screen.isOrganiser &&
    screen.view.setAside > 0 &&
    action("set-aside", t("league.setAside", { count: screen.view.setAside }), history);
  const body = h(
    "div",
    { class: "league-body", tabindex: !isEmbedded && tab === "standings" && 0 },
    crossed,
    ...sections(screen, tab),
  );
  const main = h(
    "div",
    { class: "league-main" },
    h("div", {}, tabs(screen), body),
    tab === "games" && !isEmbedded && aside(screen),
  );
  return [head(screen), main, foot(screen)];
}
