// A league's three links, and its results as a message.

import { isLoopback, relayName } from "../../net/addresses.js";
import { h } from "../../ui/dom.js";
import { choice, control } from "../../widgets/controls.js";
import { linkBox } from "../../widgets/link-box.js";
import { pointsInWords } from "./wording.js";

/** @import { LeagueRole } from "../../../pkg/marabunta.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { LeagueScreen } from "./screen.js" */

/** @param {LeagueScreen} screen @returns {Content} */
function offerPanel(screen) {
  const { t, copy, leagues } = screen;
  const { site } = leagues;
  function share() {
    copy.share(site.relays);
    screen.follow();
  }
  const isPossible = site.relays.length > 0;
  const relays = t.list(leagues.addresses(site.relays).map(relayName));
  return {
    name: "league-share",
    title: t("league.share"),
    body: [
      h("p", {}, t("league.share.why")),
      h("p", {}, isPossible ? t("league.share.through", { relays }) : t("league.share.impossible")),
    ],
    actions: isPossible ? [control("make-links", t("league.share.make"), share, { kind: "gold" })] : undefined,
  };
}

/** @param {LeagueScreen} screen @returns {Content} */
export function sharePanel(screen) {
  const { t, copy, services, linkShown: role } = screen;
  const { site } = screen.leagues;
  if (!copy.isShared) return offerPanel(screen);
  /** @type {LeagueRole[]} */
  const roles = copy.role === "organiser" ? ["member", "watcher", "organiser"] : ["member", "watcher"];
  const options = roles.map((value) => ({ value, label: t(`league.link.${value}`) }));
  function choose(/** @type {string} */ value) {
    screen.linkShown = /** @type {LeagueRole} */ (value);
    services.ui.panels.refresh();
  }
  const snippet = new URL(`snippet.html?lang=${t.lang}#l=${copy.link("watcher")}`, site.page).href;
  const { live, connecting } = copy.channel;
  const state = live ? "live" : connecting ? "connecting" : "offline";
  return {
    name: "league-share",
    title: t("league.share"),
    body: [
      choice("link", t("league.link"), options, role, choose),
      h("p", {}, t(`league.link.${role}.note`)),
      role === "watcher" &&
        h("a", { class: "button", href: snippet, target: "_blank", rel: "noopener" }, t("league.link.snippet")),
      linkBox(services, {
        name: role,
        label: t(`league.link.${role}`),
        url: screen.address(role),
        withCode: role === "member",
      }),
      isLoopback(site.page) && h("p", { class: "fault" }, t("league.share.loopback")),
      h(
        "small",
        { role: "status", class: state === "offline" && "fault" },
        t(`league.share.${state}`, { relays: t.list(copy.addresses.map(relayName)) }),
      ),
    ],
  };
}

/** @param {LeagueScreen} screen @returns {Content} */
export function resultsPanel(screen) {
  const { t, view, copy, services } = screen;
  const lines = view.standings.map(
    ({ rank, player, points }) => `${rank}. ${view.players[player - 1].name} – ${pointsInWords(t, points)}`,
  );
  const text = [view.name, ...lines, ...(copy.isShared ? [screen.address("watcher")] : [])].join("\n");
  return {
    name: "league-form",
    title: t("league.results"),
    body: [linkBox(services, { name: "results", label: t("league.results.label"), url: text, isMessage: true })],
    actions: [control("print", t("league.print"), print, { icon: "print" })],
  };
}
