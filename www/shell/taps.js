// What a person's tap on the table does.

import { shortNames } from "../present/names.js";
import { confirmLoss } from "../widgets/confirm.js";
import { explain, joined, nameItem } from "../table/describe.js";

/** @import { Sitting } from "../play/sitting.js" */
/** @import { Tap } from "../table/scene.js" */

export const needs = /** @type {const} */ (["t", "stage", "presenter", "panels", "go"]);

/** The buttons that act on the game, and so are explained instead when the player is asking. */
const TRAY_BUTTONS = ["primary", "undo", "hint", "anthill"];

export class Taps {
  #host;
  #guard;

  /** @param {import("../features/feature.js").Needs<typeof needs>} host @param {import("./guard.js").Guard} guard */
  constructor(host, guard) {
    this.#host = host;
    this.#guard = guard;
  }

  /** @param {Tap} tap */
  #about(tap) {
    const { t, presenter } = this.#host;
    return explain(t, presenter.view, shortNames(presenter.names), tap);
  }

  /** Says what a thing is. Asking never spends it. @param {Tap} tap */
  ask(tap) {
    this.#host.presenter.asking = false;
    this.#host.presenter.say(this.#about(tap), "told");
  }

  /** @param {string} reason @param {string} [more] */
  #refuse(reason, more) {
    this.#host.presenter.say(joined([this.#host.t(`refuse.${reason}`), more]), "refused");
  }

  /** @param {Tap} tap */
  tapped(tap) {
    const { t, stage, presenter, go } = this.#host;
    const name = tap.on === "button" ? tap.name : null;
    if (presenter.asking && (!name || TRAY_BUTTONS.includes(name))) return this.ask(tap);
    presenter.asking = name === "ask" && !presenter.asking;
    if (name === "ask") return presenter.say(presenter.asking ? t("note.asking") : "", "told");
    if (name && !TRAY_BUTTONS.includes(name)) return go(name);
    if (presenter.companions.some((companion) => companion.tap?.(tap))) return;
    const sitting = stage.front;
    if (!sitting) return;
    if (name === "undo")
      return void (sitting.undo() || this.#refuse(sitting.mode.allows.undo === "turn" ? "noUndoInTurn" : "noUndo"));
    if (name === "hint") return sitting.canHint ? go("hint") : this.#refuse("noHint");
    if (sitting.active) return this.#move(sitting, tap);
    if (!name || sitting.cursor.isParked) return this.ask(tap);
    if (sitting.view.result) return go("result");
    this.#guard.noteHurry();
    sitting.hold("otherTab", false);
    sitting.hurry();
  }

  /** @param {Sitting} sitting @param {Tap} tap */
  #move(sitting, tap) {
    const { presenter, panels } = this.#host;
    const guard = this.#guard;
    if (guard.handingOver || (tap.on === "button" && guard.justHurried)) return;
    const { view, legal } = sitting.match;
    const { moves, loss, refused, selected } = sitting.turn.respond(tap);
    if (moves) {
      const play = () => (guard.noteMove(), sitting.offer(moves));
      if (!loss) return play();
      const usable = view.items.filter((item) => legal.some((move) => move.item === item.name));
      const lost = view.effect ? [{ effect: view.effect.name, region: view.effect.region }] : usable;
      panels.open(
        confirmLoss(this.#host, loss, (t) => ({ items: lost.map((item) => nameItem(t, item)).join(", ") }), play),
      );
    } else if (refused) {
      const explains = tap.on === "item" || (tap.on === "cell" && view.phase !== "resolve");
      this.#refuse(refused, explains ? this.#about(tap) : "");
    } else if (selected) {
      presenter.lead();
    } else if (tap.on === "item" && view.phase === "split") {
      guard.noteMove();
      const { t } = this.#host;
      const [item] = view.items.filter(({ name }) => name === tap.item);
      presenter.announce(`${nameItem(t, item)}: ${t(`band.on.${Number(sitting.turn.lower.has(tap.item))}`)}.`);
      this.ask(tap);
    } else {
      this.ask(tap);
    }
  }

  /** The keys that work anywhere on the table. @param {KeyboardEvent} event */
  pressed(event) {
    const { panels, presenter } = this.#host;
    if (panels.isOpen || event.defaultPrevented) return;
    if (presenter.companions.some((companion) => companion.key?.(event))) return event.preventDefault();
    const typing = /** @type {Element} */ (event.target).matches("input, textarea");
    if (typing || event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this.tapped({ on: "button", name: "undo" });
  }
}
