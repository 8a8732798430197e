// The result, in the tray's place, so that the map stays in view while it is counted.

import { within } from "../../play/listeners.js";
import { levelNamed } from "../../play/players.js";
import { verdict } from "../../present/names.js";
import { joined } from "../../table/describe.js";
import { h, set } from "../../ui/dom.js";
import { due, entryButton, needs as entryNeeds } from "../../widgets/entry.js";
import { isOwnGame } from "../menu/entries.js";
import { NOTES, ONWARD, RESULT } from "./entries.js";
import { rematch } from "../../widgets/chosen-setup.js";
import { celebration } from "./celebration.js";
import { tally } from "./tally.js";

/** @import { Region } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */

export const needs = /** @type {const} */ ([...entryNeeds, "table"]);
/** @typedef {import("../feature.js").Needs<typeof needs>} Host */

/** @param {import("../../widgets/entry.js").Host} host @param {Sitting["match"]} match */
export const notesOn = (host, match) => joined(NOTES.map((note) => note(host, match)));

/** @param {Host} host @param {Sitting} sitting */
function panelOf(host, sitting) {
  const { match, mode } = sitting;
  const { t, presenter } = host;
  const { view } = match;
  const winner = view.result?.winner ?? null;
  const loser = winner === "red" ? "blue" : "red";
  const outcome = !winner ? "draw" : !mode.seats[winner].offer && mode.seats[loser].offer ? "loss" : "win";
  const score = tally(t, view, presenter.names);
  const [onward] = due(ONWARD, host);
  const ladder = h("div", { class: "result-ladder" });
  const [seat] = Object.keys(match.bots);
  /** @param {number} level */
  const play = (level) => rematch(host.open, sitting, { [seat]: levelNamed(level) });
  if (seat && isOwnGame(host)) host.go("nextLevel", { slot: ladder, play });
  const element = h(
    "div",
    {
      class: "result",
      role: "group",
      "aria-label": verdict(t, view, presenter.names),
      "data-panel": "result",
      "data-outcome": outcome,
      tabindex: -1,
    },
    celebration(outcome, outcome === "loss" ? loser : (winner ?? "red")),
    h("div", { class: "result-card" }, score.element, h("p", {}, notesOn(host, match))),
    h(
      "div",
      { class: "result-actions" },
      h("div", { class: "result-onward" }, onward && entryButton("result", onward, host, "button gold"), ladder),
      h("div", { class: "result-more" }, ...due(RESULT, host).map((entry) => entryButton("result", entry, host))),
    ),
  );
  return { element, count: score.count };
}

/** The result that each element shows. @type {WeakMap<Host, AbortController>} */
const showing = new WeakMap();

/** @param {Host} host @param {{ fresh?: boolean }} ending A game that has just ended is counted first. */
export async function run(host, { fresh }) {
  const { stage, table, presenter, frame } = host;
  const { sitting } = stage;
  if (!sitting) return;
  showing.get(host)?.abort();
  const stay = within(stage.signal);
  showing.set(host, stay);
  /** The leaves counted so far, while the count goes on. @type {Region[] | undefined} */
  let counted = fresh ? [] : undefined;
  /** @type {ReturnType<typeof panelOf> | null} */
  let panel = null;
  let shown = "";

  const count = () => panel && (panel.count(counted), set(panel.element, "data-counting", Boolean(counted)));
  function clear() {
    if (!panel) return;
    // The keyboard must not go with the button that was pressed.
    if (panel.element.matches(":focus-within")) frame.element.focus({ preventScroll: true });
    table.setTray(null);
    [panel, shown] = [null, ""];
  }
  stay.signal.addEventListener("abort", clear);
  presenter.accompany(
    {
      amend({ names }, t) {
        const { match, mode, cursor } = sitting;
        if (!match.view.result || cursor.isParked || stage.front !== sitting) return void clear();
        const facts = JSON.stringify([t.lang, names, match.meta, mode.state]);
        if (facts === shown) return;
        // The guide still has a sentence to be read, and keeps the focus on that.
        const hadFocus = frame.hasFocus && !host.panels.isOpen && mode.name !== "guide";
        [shown, panel] = [facts, panelOf(host, sitting)];
        count();
        table.setTray(panel.element);
        // On the panel and not on Rematch, which a repeated Enter would press.
        if (hadFocus) queueMicrotask(() => panel?.element.focus({ preventScroll: true }));
        return notesOn(host, match);
      },
    },
    stay.signal,
  );
  if (!fresh) return;
  await presenter.drawn();
  await table.countEnding((region) => (counted?.push(region), count()));
  counted = undefined;
  count();
}
