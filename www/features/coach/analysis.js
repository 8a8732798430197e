// The computer's verdict on a what-if: a bar of the winning chances, and the best plays.

import { eventsOf } from "../../present/suggestion.js";
import { changed, h, set, setText } from "../../ui/dom.js";
import { playRow } from "./play-row.js";

/** @import { GameEvent, Player, View } from "../../../pkg/marabunta.js" */

/**
 * The marks that a play makes. A split and a choice need no words, since they are pictured.
 * @param {import("../../text/words.js").Words} t @param {GameEvent[]} events @param {View} view
 */
function inBrief(t, events, { phase, sheet }) {
  const marks = events.flatMap((event) => {
    const { kind } = event;
    if (kind === "write")
      return t(event.anthill ? "whatIf.anthill" : "whatIf.write", { value: event.value, cell: event.cell });
    if (kind === "cross") return t("whatIf.cross", { cell: event.cell });
    if (kind === "totem") return t("whatIf.totem", { leaf: t(`onLeaf.${event.region}`) });
    if (kind !== "crate") return [];
    return t("whatIf.crate", { bonus: t(`effect.${sheet.crateGroups[event.group - 1].bonus}`) });
  });
  return marks.join(", ") || (phase === "resolve" ? t("whatIf.pass") : "");
}

export class Verdict {
  #shares = [h("b", { class: "red" }), h("b", { class: "blue" })];
  #fill = h("i");
  bar = h("div", { class: "chances", role: "img" }, this.#fill, ...this.#shares);
  plays = h("ol", { class: "plays" });
  /** Red's chance. The last one stays while the next is worked out. @type {number | null} */
  #chance = null;
  /** @type {{ view: View, plays: { moves: string[], chance: number, events: GameEvent[] }[] } | null} */
  #found = null;
  #onPlay;

  /** @param {(moves: string[]) => void} onPlay */
  constructor(onPlay) {
    this.#onPlay = onPlay;
  }

  wait() {
    this.#found = null;
  }

  /** @param {import("../../engine/jobs.js").Answers["analyse"]} analysis @param {import("../../play/match.js").Match} match */
  take({ chances, plays }, match) {
    const { view } = match;
    this.#chance = chances.red;
    this.#found = {
      view,
      plays: plays.map(({ moves, chance }) => ({ moves, chance, events: eventsOf(match, moves) })),
    };
  }

  /** @param {import("../../text/words.js").Words} t @param {Record<Player, string>} names */
  show(t, names) {
    const found = this.#found;
    if (!changed(this, found, t, names.red, names.blue)) return;
    const { format } = new Intl.NumberFormat(t.lang, { style: "percent" });
    const chance = Math.round(100 * (this.#chance ?? 0.5)) / 100;
    const [red, blue] = [chance, 1 - chance].map((share) => (this.#chance === null ? "…" : format(share)));
    setText(this.#shares[0], red);
    setText(this.#shares[1], blue);
    this.#fill.style.scale = `${chance} 1`;
    set(this.bar, "data-waiting", !found);
    const chances = t("whatIf.chances", { red: names.red, blue: names.blue, redChance: red, blueChance: blue });
    set(this.bar, "aria-label", found ? chances : t("whatIf.thinking"));
    set(this.plays, "aria-label", t("whatIf.plays"));
    const rows = found?.plays.map(({ moves, chance, events }, index) => {
      const row = { name: `play-${index + 1}`, label: t(index ? "whatIf.next" : "whatIf.best"), events, chance };
      const text = inBrief(t, events, found.view);
      return h("li", {}, playRow(t, found.view, { ...row, text, press: () => this.#onPlay(moves) }));
    });
    this.plays.replaceChildren(...(rows ?? [h("li", {}, t("whatIf.thinking"))]));
  }
}
