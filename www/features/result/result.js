// The result, in the plates' place, so that the map stays in view while it is counted.

import { PLAYERS } from "../../play/players.js";
import { verdict } from "../../present/names.js";
import { joined } from "../../table/describe.js";
import { RANK } from "../../table/scene.js";
import { isolated } from "../../text/words.js";
import { changed, h, set } from "../../ui/dom.js";
import { celebration } from "./celebration.js";
import { tally } from "./tally.js";

/** @import { Region } from "../../../pkg/marabunta.js" */
/** @import { Match } from "../../play/match.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Names } from "../../present/names.js" */
/** @import { Words } from "../../text/words.js" */

/** How the game ended, and whether it was played with help. @param {Words} t @param {Match} match @param {Names} names */
export function notesOn(t, { view, meta }, names) {
  const helped = PLAYERS.filter((player) => meta.hints[player] > 0);
  const counts = helped.map((player) => `${isolated(names[player])}: ${meta.hints[player]}`);
  return joined([
    ...(view.result?.reasons ?? []).map((reason) => t(`ending.${reason}`)),
    Boolean(meta.claimed) && t("result.claimed"),
    helped.length ? t("result.hints", { counts: counts.join(", ") }) : meta.strict === true && t("result.strict"),
  ]);
}

/** @param {Words} t @param {Sitting} sitting @param {Names} names */
function scoreCard(t, { match: { view }, people }, names) {
  const winner = view.result?.winner ?? null;
  const loser = winner === "red" ? "blue" : "red";
  const outcome = !winner ? "draw" : !people.includes(winner) && people.includes(loser) ? "loss" : "win";
  const score = tally(t, view, names);
  const element = h(
    "div",
    {
      class: "result",
      role: "group",
      "aria-label": verdict(t, view, names),
      "data-panel": "result",
      "data-outcome": outcome,
      tabindex: -1,
    },
    celebration(outcome, outcome === "loss" ? loser : (winner ?? "red")),
    h("div", { class: "result-card" }, score.element),
  );
  return { element, count: score.count };
}

/** @param {import("../feature.js").Services} services @param {Sitting} sitting @returns {import("../../present/layers.js").Layer} */
export function resultLayer({ stage, presenter, features, ui, go }, sitting) {
  const { match, cursor } = sitting;
  /** The leaves counted so far, while the count goes on. @type {Region[] | undefined} */
  let counted;
  /** @type {ReturnType<typeof scoreCard> | undefined} */
  let card;

  function showCount() {
    card?.count(counted);
    if (card) set(card.element, "data-counting", Boolean(counted));
  }
  async function count() {
    counted = [];
    await presenter.countEnding((region) => {
      counted?.push(region);
      showCount();
    });
    counted = undefined;
    showCount();
  }
  // A game that ends in plain sight is counted first.
  stage.subscribe((change) => {
    const endsNow = change.sitting === sitting && change.kind === "moves" && match.view.result;
    if (endsNow && stage.front === sitting && !cursor.isParked && !ui.panels.isOpen) void count();
  }, sitting.signal);

  return {
    name: "result",
    tier: "game",
    when: () => match.view.result,
    scene: (scene, t) => ({ ...scene, prompt: { ...scene.prompt, note: notesOn(t, match, scene.names) } }),
    wants({ names, prompt }, t) {
      if (changed(this, t, names.red, names.blue, match.view)) {
        card = scoreCard(t, sitting, names);
        showCount();
      }
      /** @type {import("../../table/scene.js").Action} */
      const details = {
        name: "details",
        label: t("result.details"),
        icon: "log",
        rank: RANK.low,
        run: () => go.details(),
      };
      // The focus goes to the card and not to Rematch, which a repeated Enter would press.
      return {
        tray: card?.element,
        focus: card?.element,
        speech: prompt.note,
        actions: [...features.entries("result", sitting), details],
      };
    },
  };
}
