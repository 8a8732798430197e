// What is said about a change: the remark under the prompt, and the words for a screen reader.

import { joined } from "../table/describe.js";
import { narrate } from "../table/narrate.js";
import { shortNames } from "./names.js";
import { unprompted } from "./prompt.js";

/** @import { StageChange } from "../play/stage.js" */
/** @import { Scene, Status } from "../table/scene.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Names } from "./names.js" */

export class Commentary {
  /** An answer to the last tap, shown in place of the prompt's note. @type {{ note: string, tone?: Status["tone"] } | null} */
  remark = null;
  #isRemarkSpoken = false;
  /** What has happened since the table was last drawn. The words are put together once the move is painted. @type {(() => string)[]} */
  #unspoken = [];
  /** It is not spoken again until the position or the turn changes. */
  #lastPrompt = "";

  /** @param {string} note @param {Status["tone"]} [tone] */
  say(note, tone) {
    this.remark = note ? { note, tone } : null;
    this.#isRemarkSpoken = false;
  }

  /** Hears that the position, or what is picked in it, has changed. @param {StageChange} change @param {Words} t @param {Names} names */
  follow(change, t, names) {
    this.remark = null;
    this.#lastPrompt = "";
    if (change.kind === "rewind") this.#unspoken.push(() => t("event.undo"));
    if (change.kind !== "moves") return;
    const { sitting, steps, before, by } = change;
    const { view } = sitting.match;
    const events = steps.flatMap((step) => step.events);
    const told = { ...view, items: before.items.length ? before.items : view.items };
    this.#unspoken.push(() => narrate(t, names, events, told));
    // Outside a game, moves that play themselves show a line, and its layer has the words for that.
    if (view.result || sitting.cursor.isParked || !(sitting.mode.isGame || sitting.active)) return;
    // The remark says what the table does not show by itself: the other side's steps, and what played itself.
    const isTheirs = by && !sitting.people.includes(by) && !sitting.active;
    const unseen = isTheirs
      ? events.filter(({ kind }) => kind !== "roll" && kind !== "split")
      : unprompted(events, view);
    this.say(narrate(t, shortNames(names), unseen, told, true), "told");
    this.#isRemarkSpoken = true;
  }

  /** All that a screen reader has not been told yet. @param {Scene} scene @param {string} speech What the layers add. */
  takeUnspoken({ prompt: { player, line }, names }, speech) {
    const words = this.#unspoken.splice(0).map((put) => put());
    const prompt = joined([player && `${names[player]}:`, line.replace(/[^.!?…]$/, "$&."), speech]);
    if (this.remark && !this.#isRemarkSpoken) {
      words.push(this.remark.note);
    } else if (prompt !== this.#lastPrompt) {
      words.push(prompt);
      this.#lastPrompt = prompt;
    }
    this.#isRemarkSpoken = true;
    return words;
  }
}
