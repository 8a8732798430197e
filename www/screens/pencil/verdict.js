// The computer's verdict on a what-if: a bar of the winning chances, and the best plays.

import { eventsOf } from "../../present/suggestion.js";
import { narrate } from "../../table/narrate.js";
import { changed, h, set, setText } from "../../ui/dom.js";
import { playRow } from "../coach/play-row.js";

/** @import { GameEvent, Player, View } from "../../../pkg/marabunta.js" */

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
      // A split and a choice are pictured, and the end of a turn goes without saying.
      const told = events.filter(({ kind }) => moves[0] === "end" || !["split", "take", "end", "over"].includes(kind));
      const row = { name: `play-${index + 1}`, label: t(index ? "whatIf.next" : "whatIf.best"), events, chance };
      const text = narrate(t, names, told, found.view);
      return h("li", {}, playRow(t, found.view, { ...row, text, press: () => this.#onPlay(moves) }));
    });
    this.plays.replaceChildren(...(rows ?? [h("li", {}, t("whatIf.thinking"))]));
  }
}
