// A league on paper: the standings, and the pairings with room to write each score.

import { div, h } from "../../ui/dom.js";
import { dayInWords } from "./days.js";
import { standingsSection } from "./standings.js";
import { isCutShort, nameOf, scoreInWords, verdict } from "./wording.js";

/** @import { LeagueResult, LeagueTable } from "../../../pkg/marabunta.js" */
/** @import { LeagueScreen } from "./screen.js" */

const ONLY_THE_SHEET = `
  body > :not([data-league-sheet]) { display: none !important }
  html, body { height: auto !important; overflow: visible !important; position: static !important; background: none !important }`;

/** An evening prints the round that is shown, or all of them once it is over. A season prints all. @param {LeagueScreen} screen */
export function printSheet(screen) {
  const { t, view } = screen;
  /** @param {LeagueTable} table @param {LeagueResult} result */
  const endingOf = (table, result) =>
    result.score && !isCutShort(result) ? scoreInWords(result.score) : verdict(t, view, table, result);
  const rounds = view.rounds.map(({ tables, bye, due }, place) => {
    const rows = tables.map((table, number) => {
      const { result } = table;
      const ending = result ? endingOf(table, result) : ":";
      const cells = [String(number + 1), screen.name(table.red), ending, screen.name(table.blue)];
      return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
    });
    const title = [
      `${t("league.round")} ${place + 1}`,
      due !== null && t("league.playBy", { day: dayInWords(t, due) }),
    ];
    const free = bye && t(view.system === "swiss" ? "league.bye" : "league.free", { player: nameOf(view, bye) });
    return h(
      "section",
      {},
      h("h3", {}, title.filter(Boolean).join(" · ")),
      h("table", {}, ...rows),
      free ? h("p", {}, free) : null,
    );
  });
  const shown = view.system === "swiss" && !view.finished ? rounds.slice(screen.round - 1, screen.round) : rounds;
  const pairings = div("league-pairings", h("p", {}, t("league.print.first")), ...shown);
  return h("div", { class: "league-print", lang: t.lang }, h("h2", {}, view.name), standingsSection(screen), pairings);
}

/**
 * While there is a sheet, the browser prints that in place of the page.
 * @param {ShadowRoot} root Whose styles it takes. @param {() => Node | null | undefined} sheet @param {AbortSignal} signal
 */
export function printInstead(root, sheet, signal) {
  const host = h("div", { "data-league-sheet": true });
  const paper = host.attachShadow({ mode: "open" });
  const rules = new CSSStyleSheet({ media: "print" });
  rules.replaceSync(ONLY_THE_SHEET);
  function after() {
    host.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== rules);
  }
  function before() {
    const content = sheet();
    if (!content) return;
    paper.adoptedStyleSheets = root.adoptedStyleSheets;
    paper.replaceChildren(content);
    document.body.append(host);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, rules];
  }
  addEventListener("beforeprint", before, { signal });
  addEventListener("afterprint", after, { signal });
}
