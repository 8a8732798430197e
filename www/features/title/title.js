// The title screen: three ways in for a first visitor, and for anyone else what waits for them.

import { LEARNER, PUZZLE, TROPHY } from "../../art/emblems.js";
import { h, picture, set } from "../../ui/dom.js";
import { actionButton, control, languagePicker } from "../../widgets/controls.js";
import { gameRow, gamesByStanding } from "../my-games/manifest.js";
import { listRow, listSection } from "../../widgets/list-row.js";
import { TitlePage, burrow, burrows, chamber, firstVisit, isFirstVisit } from "./page.js";

/** @import { Content } from "../../widgets/panels.js" */
/** @import { Services, UpNext } from "../feature.js" */

/** So many rows leave room for the picture on a phone. */
const MOST = { games: 2, upNext: 3 };
/** The pictures that stand for the icons of what is up next. @type {Record<string, string | undefined>} */
const EMBLEMS = { puzzle: PUZZLE, trophy: TROPHY };

/** @param {Services} services @returns {Content} */
function morePanel(services) {
  const { t, features, go } = services;
  /** @type {import("../../table/scene.js").Action[]} */
  const all = [
    { name: "learn", label: t("title.learn"), icon: "rules", run: () => go.learn() },
    ...features.entries("title", null),
    { name: "settings", label: t("menu.settings"), icon: "settings", run: () => go.settings() },
  ];
  const entries = [...new Map(all.map((entry) => [entry.name, entry])).values()];
  return {
    name: "more",
    title: t("button.more"),
    body: [
      h("div", { class: "entries" }, ...entries.map(actionButton)),
      h("p", { class: "credits" }, t("new.credits")),
    ],
    actions: [languagePicker(services)],
  };
}

/** @param {Services} services */
export function create(services) {
  const { t, stage, storage, features, ui, go } = services;
  /** @type {TitlePage | undefined} */
  let page;
  /** @type {UpNext[]} */
  let upNext = [];
  /** The choice that was last made here, where the keyboard finds itself on coming back. */
  let last = "";

  /** @type {Record<string, () => unknown>} */
  const ways = {
    play: () => go.newGame(),
    learn: () => go.learn(),
    saved: () => go.myGames(),
    more: () => ui.panels.open(moreOverTitle),
  };
  /** @param {string} name */
  function run(name) {
    last = name;
    return ways[name]();
  }

  /** A feature may have to fetch its rows, and one that fails has none. */
  async function gatherUpNext() {
    const answers = await Promise.allSettled(features.declared("upNext").map(async (rows) => rows(services)));
    const all = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
    const before = JSON.stringify(upNext);
    upNext = all.sort((a, b) => a.rank - b.rank).slice(0, MOST.upNext);
    if (JSON.stringify(upNext) !== before && ui.panels.shown === "title") ui.panels.refresh();
  }

  function whatWaits() {
    void gatherUpNext();
    storage.autosave.flush();
    const { yours } = gamesByStanding(services, ({ entry }) => entry && !entry.over);
    const games = yours.slice(0, MOST.games).flatMap((listed) => gameRow(services, listed) ?? []);
    const gameRows = games.map((row, place) => listRow({ ...row, gold: place === 0 }));
    const nextRows = upNext.map((row, place) => {
      const art = row.picture ? picture(row.picture) : picture(EMBLEMS[row.icon ?? ""] ?? LEARNER, "-32 -25 64 50");
      return listRow({ ...row, art, run: () => upNext[place].run() });
    });
    const count = yours.length > games.length ? yours.length : undefined;
    return [
      h(
        "div",
        { class: "chambers" },
        games.length ? listSection("yours", t("saved.yours"), gameRows, count) : chamber(t, "play", run),
        nextRows.length > 0 && listSection("next", t("title.next"), nextRows),
      ),
      burrows(
        ...(games.length ? [burrow("play", t("menu.new"), "plus", run)] : []),
        burrow("saved", t("menu.saved"), "games", run),
        burrow("more", t("button.more"), "more", run),
      ),
    ];
  }

  /** @returns {Content} */
  function titlePanel() {
    const choices = isFirstVisit(storage.store.keys("")) ? firstVisit(t, run) : whatWaits();
    page ??= new TitlePage();
    const back = control("resume", t("title.resume"), () => ui.panels.close(), {
      icon: "close",
      kind: "resume",
      bare: true,
    });
    const element = page.show(t, stage.main ? [...choices, back] : choices);
    const chosen = element.querySelector(`[data-action="${last}"]`);
    if (chosen) set(chosen, "data-focus", true);
    return { name: "title", title: t("title"), page: element };
  }

  /** The language can be changed there, so the title behind it is drawn again too. */
  function moreOverTitle() {
    titlePanel();
    return morePanel(services);
  }

  return { title: () => ui.panels.open(titlePanel) };
}
