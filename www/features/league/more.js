// All else that can be done with a league.

import { div, download, h } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";
import { datesPanel } from "./dates.js";
import { historyPanel } from "./history.js";
import { renamePanel } from "./players.js";
import { sharePanel } from "./share.js";

/** @import { Content } from "../../widgets/panels.js" */
/** @import { LeagueScreen } from "./screen.js" */

/** @param {LeagueScreen} screen @param {string} ending @param {string} text @param {string} type */
function offerFile({ view }, ending, text, type) {
  const words = view.name.match(/[\p{L}\p{N}]+/gu) ?? [];
  download(`${["marabunta", ...words].join("-").slice(0, 80)}${ending}`, new Blob([text], { type }));
}

/** @param {LeagueScreen} screen @param {"standings" | "pairings"} listing */
function csvButton(screen, listing) {
  const { t, copy } = screen;
  const decimalComma = (0.5).toLocaleString(t.lang).includes(",");
  const text = () => copy.league?.csv(listing, t(`league.csv.${listing}.headings`), decimalComma) ?? "";
  const save = () => offerFile(screen, `-${t(`league.csv.${listing}.file`)}.csv`, text(), "text/csv");
  return control(`csv-${listing}`, t(`league.csv.${listing}`), save, { icon: "log" });
}

/** @param {LeagueScreen} screen */
function exportButton(screen) {
  const save = () => offerFile(screen, ".json", screen.copy.toFile(), "application/json");
  return control("export", screen.t("league.export"), save, { icon: "games" });
}

/** @param {LeagueScreen} screen @returns {Content} */
function removalPanel(screen) {
  const { t, copy, leagues, services } = screen;
  function remove() {
    leagues.remove(copy);
    void services.go.title();
  }
  return {
    name: "league-form",
    title: t("league.remove"),
    body: [h("p", {}, t(copy.isShared ? "league.remove.shared" : "league.remove.only"))],
    actions: [exportButton(screen), control("confirm", t("league.remove.yes"), remove)],
  };
}

/** An evening's length or a season's dates, and the name. @param {LeagueScreen} screen */
function organisersButtons(screen) {
  const { t, view } = screen;
  const [paired, planned] = [view.rounds.length, view.plannedRounds ?? Infinity];
  const plan = (/** @type {number} */ rounds) => () => screen.settle({ kind: "rounds", rounds });
  const end = control("end-early", t("league.endAfter", { round: paired }), plan(paired), { icon: "flag" });
  const oneMore = control("one-more", t("league.oneMore"), plan(planned + 1), { icon: "again" });
  const dates = control("dates", t("league.dates"), screen.opening(datesPanel), { icon: "clock" });
  const rename = () => renamePanel(screen, t("league.retitle"), view.name, 80, (name) => ({ kind: "title", name }));
  const retitle = control("retitle", t("league.retitle"), screen.opening(rename), { icon: "pen" });
  if (view.system !== "swiss") return [paired > 0 && dates, retitle];
  return [paired > 0 && paired < planned && end, planned < Infinity && oneMore, retitle];
}

/** @param {LeagueScreen} screen @returns {Content} */
export function morePanel(screen) {
  const { t, view, copy, isOrganiser, services } = screen;
  const change = view.lastChange;
  function askWho() {
    screen.asksWho = true;
    screen.show();
  }
  const me = copy.myId && view.players[copy.myId - 1].name;
  const entries = [
    change &&
      control("undo", t("button.undo"), () => screen.settle({ kind: "undo", change }), {
        icon: "undo",
        note: screen.lastChange,
      }),
    control("history", t("league.history"), screen.opening(historyPanel), { icon: "clock" }),
    copy.role !== "watcher" &&
      control("who", t(me ? "league.who.change" : "league.who.too"), askWho, {
        icon: "players",
        note: me || undefined,
      }),
    copy.role === "member" && control("share", t("league.share"), screen.opening(sharePanel), { icon: "share" }),
    ...(isOrganiser ? organisersButtons(screen) : []),
    control("print", t("league.print"), print, { icon: "print" }),
    csvButton(screen, "standings"),
    csvButton(screen, "pairings"),
    exportButton(screen),
    control("leagues", t("league.others"), () => services.go.leagues(), { icon: "trophy" }),
    control("remove", t("league.remove"), screen.opening(removalPanel), { icon: "close" }),
  ];
  return {
    name: "league-more",
    title: t("league.more.button"),
    body: [div("entries", ...entries)],
  };
}
