// The result, in the plates' place, so that the map stays in view while it is counted.

import { PLAYERS } from "../../play/players.js";
import { verdict } from "../../present/names.js";
import { describeEnd, joined } from "../../table/describe.js";
import { RANK } from "../../table/scene.js";
import { isolated } from "../../text/words.js";
import { changed, h, set } from "../../ui/dom.js";
import { celebration } from "./celebration.js";
import { tally } from "./tally.js";

/** @import { Match } from "../../play/match.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Names } from "../../present/names.js" */
/** @import { Words } from "../../text/words.js" */

/** How the game ended, and whether it was played with help. @param {Words} t @param {Match} match @param {Names} names */
export function notesOn(t, { view, meta }, names) {
  const helped = PLAYERS.filter((player) => meta.hints[player] > 0);
  const counts = helped.map((player) => `${meta.hints[player]} (${isolated(names[player])})`);
  return joined([
    describeEnd(t, view),
    Boolean(meta.claimed) && t("result.claimed"),
    helped.length ? t("result.hints", { counts: counts.join(", ") }) : meta.strict === true && t("result.strict"),
  ]);
}

/** @param {import("../feature.js").Services} services @param {Sitting} sitting @returns {import("../../present/layers.js").Layer} */
export function resultLayer({ stage, presenter, features, ui, go }, sitting) {
  const { match, cursor } = sitting;
  const card = h("div", { class: "result", role: "group", "data-panel": "result", tabindex: -1 });
  card.addEventListener("click", () => go.details());
  // A game that ends in plain sight is counted first.
  stage.subscribe((change) => {
    const endsNow = change.sitting === sitting && change.kind === "moves" && match.view.result;
    if (endsNow && stage.front === sitting && !cursor.isParked && !ui.panels.isOpen) void presenter.countEnding();
  }, sitting.signal);

  /** @param {Words} t @param {import("../../table/scene.js").Scene} scene */
  function fillCard(t, scene) {
    const { view, names } = scene;
    const [winner, you] = [view.result?.winner, sitting.you];
    const outcome = !winner ? "draw" : you && you !== winner ? "loss" : "win";
    set(card, "aria-label", verdict(t, view, names));
    set(card, "data-outcome", outcome);
    card.replaceChildren(celebration(outcome, you ?? winner ?? "red"), tally(t, scene));
  }

  return {
    name: "result",
    tier: "game",
    when: () => match.view.result,
    scene: (scene, t) => ({ ...scene, prompt: { ...scene.prompt, note: notesOn(t, match, scene.called) } }),
    wants(scene, t) {
      if (changed(card, t, scene.names.red, scene.names.blue, match.view)) fillCard(t, scene);
      return {
        tray: card,
        // The focus goes to the card and not to Rematch, which a repeated Enter would press.
        focus: card,
        speech: scene.prompt.note,
        actions: [
          ...features.entries("result", sitting),
          { name: "details", label: t("result.details"), icon: "log", rank: RANK.low, run: () => go.details() },
        ],
      };
    },
  };
}
