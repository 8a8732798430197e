// A league's three links, and its results as a message.

import { isLoopback, relayName } from "../../net/addresses.js";
import { h } from "../../ui/dom.js";
import { choice } from "../../widgets/controls.js";
import { linkBox } from "../../widgets/link-box.js";
import { action } from "./parts.js";
import { pointsInWords } from "./wording.js";

/** @import { LeagueRole } from "../../../pkg/marabunta.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { LeagueScreen } from "./screen.js" */

/** @param {LeagueScreen} screen @param {string[]} relays */
const named = ({ t, leagues }, relays) =>
  t.list(relays.flatMap((relay) => leagues.address(relay) ?? []).map(relayName));

/** @param {LeagueScreen} screen @returns {Content} */
function offerPanel(screen) {
  const { t, copy, site } = screen;
  function share() {
    copy.share(site.relays);
    screen.follow();
  }
  const isPossible = site.relays.length > 0;
  return {
    name: "league-share",
    title: t("league.share"),
    body: [
      h("p", {}, t("league.share.why")),
      h(
        "p",
        {},
        isPossible ? t("league.share.through", { relays: named(screen, site.relays) }) : t("league.share.impossible"),
      ),
    ],
    actions: isPossible ? [action("make-links", t("league.share.make"), share, { gold: true })] : undefined,
  };
}

/** @param {LeagueScreen} screen @returns {Content} */
export function sharePanel(screen) {
  const { t, copy, site, services, linkShown: role } = screen;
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
      linkBox(services, {
        name: role,
        label: t(`league.link.${role}`),
        url: screen.address(role),
        withCode: role === "member",
      }),
      role === "watcher" && h("a", { href: snippet, target: "_blank", rel: "noopener" }, t("league.link.snippet")),
      isLoopback(site.page) && h("p", { "data-wrong": true }, t("league.share.loopback")),
      h(
        "small",
        { role: "status", "data-wrong": state === "offline" },
        t(`league.share.${state}`, { relays: named(screen, copy.access.relays) }),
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
    actions: [action("print", t("league.print"), print, { icon: "print" })],
  };
}
