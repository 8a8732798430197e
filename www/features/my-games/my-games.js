// My games: every game stored on the site, by how it stands.

import { BOTH, FRIENDS } from "../../art/emblems.js";
import { headToHead } from "../../storage/progress.js";
import { icon } from "../../table/icons.js";
import { isolated } from "../../text/words.js";
import { fileButton, h, picture } from "../../ui/dom.js";
import { gameRow, gamesByStanding } from "./rows.js";
import { control } from "../../widgets/controls.js";
import { listRow, listSection, rowContent } from "../../widgets/list-row.js";
import { exportAll, exportGames, importFile } from "./files.js";
import { Selection } from "./selection.js";

/** @import { Listed } from "../../storage/games.js" */
/** @import { Standing } from "./rows.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { Services } from "../feature.js" */
/** What lasts while the panel is open: how many rows each list shows, and what is chosen. @typedef {{ shown: Partial<Record<Standing | "friends", number>>, selection: Selection | null }} Visit */

/** Only the games in view are drawn, so a long list opens as quickly as a short one. */
const PAGE = { games: 12, friends: 3 };

/** @param {Services} services @param {Listed} listed @returns {import("../../widgets/list-row.js").Row} */
const damagedRow = (services, listed) => ({
  name: "salvage",
  title: services.t("saved.unreadable"),
  note: services.t("saved.unreadable.note"),
  art: icon("ask"),
  run: () => exportGames(services, [listed]),
});

/** @param {Services["t"]} t @param {ReturnType<typeof headToHead>[number]} pair */
function friendRow(t, { names: [first, second], wins, draws }) {
  const title = first ? t("saved.both", { red: isolated(first), blue: isolated(second) }) : second;
  const played = t("saved.played", { count: wins[0] + wins[1] + draws });
  const note = draws ? `${played} · ${t("saved.draws", { count: draws })}` : played;
  const art = picture(first ? BOTH : FRIENDS, "-35 -25 70 50");
  return h("div", { class: "list-row" }, ...rowContent({ title, note, art, score: wins.join(" : ") }));
}

/** @param {Services} services */
const importButton = (services) =>
  fileButton(services.t("saved.import"), ".json,.txt,application/json,text/plain", (file) =>
    importFile(services, file),
  );

/** @param {Services} services @param {() => void} select @returns {Content} */
function toolsPanel(services, select) {
  const { t, storage, ui } = services;
  const isEmpty = storage.games.list().length === 0;
  return {
    name: "saved-tools",
    title: t("menu.saved"),
    body: [
      !isEmpty && control("select", t("saved.select"), select),
      control("export-all", t("saved.exportAll"), () => ui.notices.attempt(() => exportAll(services))),
      importButton(services),
      h("p", { class: "credits" }, t("saved.advice")),
    ],
  };
}

/** @param {Services} services @param {Visit} visit @returns {Content} */
function myGamesPanel(services, visit) {
  const { t, storage, ui, go } = services;
  const { shown, selection } = visit;
  storage.autosave.flush();
  const groups = gamesByStanding(services);
  const all = Object.values(groups).flat();

  /** @template T @param {Standing | "friends"} name @param {T[]} items @param {number} page @param {(item: T) => Node} draw */
  function section(name, items, page, draw) {
    const most = shown[name] ?? page;
    function showMore() {
      shown[name] = most + 2 * PAGE.games;
      ui.panels.refresh();
    }
    const rows = items.slice(0, most).map(draw);
    const more = t("saved.more", { count: items.length - most });
    if (items.length > most) rows.push(control("show-more", more, showMore, { kind: "flat" }));
    return items.length > 0 && listSection(name, t(`saved.${name}`), rows, name === "friends" ? 0 : items.length);
  }
  /** @param {Standing} standing */
  const games = (standing) =>
    section(standing, groups[standing], PAGE.games, (listed) => {
      const row = gameRow(services, listed) ?? damagedRow(services, listed);
      return selection ? selection.row(listed, row) : listRow(row);
    });
  const endSelecting = () => void (visit.selection = null);
  function select() {
    visit.selection = new Selection(services, endSelecting);
    ui.panels.pop();
  }
  function cancel() {
    endSelecting();
    ui.panels.refresh();
  }
  const tools = () => ui.panels.open(() => toolsPanel(services, select));
  const pairs = selection ? [] : headToHead(storage.games.progress.read());
  return {
    name: "saved",
    title: t(selection ? "saved.selecting" : "menu.saved"),
    corner: !selection && control("tools", t("saved.tools"), tools, { icon: "more", bare: true }),
    back: selection ? cancel : undefined,
    onClose: () => ui.notices.hide("import"),
    body: [
      all.length === 0 &&
        h("div", { class: "none" }, picture(BOTH, "-35 -25 70 50"), t("saved.none"), importButton(services)),
      selection && selection.shortcuts(all),
      games("yours"),
      games("waiting"),
      section("friends", pairs, PAGE.friends, (pair) => friendRow(t, pair)),
      games("finished"),
      games("damaged"),
    ],
    actions: selection?.actions(all) ?? [control("new", t("menu.new"), () => go.newGame(), { kind: "gold" })],
  };
}

/** @param {Services} services */
export const create = (services) => ({
  myGames() {
    /** @type {Visit} */
    const visit = { shown: {}, selection: null };
    services.ui.panels.open(() => myGamesPanel(services, visit));
  },
});
