// The layer at the bottom of every sitting: it turns a person's taps into moves, and offers the game's own actions.

import { anthill } from "../art/things.js";
import { joined, nameItem } from "../table/describe.js";
import { RANK } from "../table/scene.js";
import { confirmLoss } from "../widgets/confirm.js";

/** @import { Services } from "../features/feature.js" */
/** @import { Sitting } from "../play/sitting.js" */
/** @import { Scene, Tap } from "../table/scene.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Layer, MaybeAction } from "./layers.js" */

/** @implements {Layer} */
export class PlayLayer {
  name = "play";
  tier = /** @type {const} */ ("play");
  #services;
  #sitting;

  /** @param {Pick<Services, "t" | "presenter" | "ui" | "features">} services @param {Sitting} sitting */
  constructor(services, sitting) {
    this.#services = services;
    this.#sitting = sitting;
  }

  /** @param {Scene} scene @param {Words} t */
  wants(scene, t) {
    const sitting = this.#sitting;
    const { view, primary, active } = scene;
    const canSpend = active && view.toMove && view.sheets[view.toMove].anthills > 0;
    // While there is anything left to use, the wide button is never the one that throws it away.
    const offersAnthill = Boolean(canSpend && view.phase === "resolve" && primary?.quiet);
    /** @type {MaybeAction[]} */
    const actions = [
      sitting.mode.allows.undo !== "none" &&
        (sitting.canUndo || !view.result) && {
          name: "undo",
          label: t("button.undo"),
          icon: "undo",
          rank: view.result ? RANK.rare : RANK.high,
          dimmed: !sitting.canUndo,
          repeats: true,
          run: () => this.#undo(),
        },
      ...this.#services.features.entries("row", sitting),
      offersAnthill && this.#anthillSwitch(scene, t),
      primary && {
        name: "primary",
        label: primary.label,
        icon: offersAnthill ? "skip" : undefined,
        main: !offersAnthill,
        quiet: primary.quiet,
        dimmed: !primary.ready,
        run: () => (sitting.active ? this.#move({ on: "button", name: "primary" }) : this.#hurry()),
      },
    ];
    return { actions };
  }

  /** @param {Scene} scene @param {Words} t @returns {MaybeAction} */
  #anthillSwitch({ view }, t) {
    const { turn } = this.#sitting;
    const costs = [...turn.lit().cells.values()];
    const isOffered = costs.includes("anthill");
    return {
      name: "anthill",
      label: t("button.anthill"),
      note: t("button.anthill.left", { count: view.sheets[view.toMove ?? "red"].anthills }),
      art: anthill,
      main: true,
      quiet: true,
      dimmed: !isOffered,
      checked: isOffered && (turn.wantsAnthill || !costs.includes("free")),
      run: () => this.#services.ui.guard.justHurried || this.#toggleAnthill(),
    };
  }

  #toggleAnthill() {
    this.#sitting.turn.toggleAnthill();
    this.#services.presenter.explain({ on: "button", name: "anthill" });
  }

  /** @param {Tap} tap @param {Scene} scene */
  tap(tap, { active, lit }) {
    if (tap.on === "button" || !active) return false;
    // A cell that costs an anthill and is not lit yet offers the anthill, and spends none.
    const isQuiet = tap.on === "cell" && !lit.cells.has(tap.cell) && this.#sitting.turn.lit().cells.has(tap.cell);
    if (isQuiet) this.#toggleAnthill();
    else this.#move(tap);
    return true;
  }

  #undo() {
    const sitting = this.#sitting;
    if (!sitting.undo()) this.#refuse(sitting.mode.allows.undo === "turn" ? "noUndoInTurn" : "noUndo");
  }

  #hurry() {
    this.#services.ui.guard.noteHurry();
    this.#sitting.hold("otherTab", false);
    this.#sitting.hurry();
  }

  /** @param {string} reason @param {string} [more] */
  #refuse(reason, more) {
    const { t, presenter } = this.#services;
    presenter.say(joined([t(`refuse.${reason}`), more]), "refused");
  }

  /** @param {Tap} tap */
  #move(tap) {
    const { t, presenter, ui } = this.#services;
    const { match, turn } = this.#sitting;
    const { view } = match;
    if (ui.guard.handingOver || (tap.on === "button" && ui.guard.justHurried)) return;
    const { moves, loss, refused, selected } = turn.respond(tap);
    if (moves) return this.#play(moves, loss);
    if (refused) {
      const explains = tap.on === "item" || (tap.on === "cell" && view.phase !== "resolve");
      return this.#refuse(refused, explains ? presenter.about(tap) : "");
    }
    if (selected) return presenter.lead();
    if (tap.on === "item" && view.phase === "split") {
      ui.guard.noteMove();
      const [item] = view.items.filter(({ name }) => name === tap.item);
      ui.frame.announce(`${nameItem(t, item)}: ${t(`band.on.${Number(turn.lower.has(tap.item))}`)}.`);
    }
    presenter.explain(tap);
  }

  /** @param {string[]} moves @param {string} [loss] What the player is asked about first. */
  #play(moves, loss) {
    const { t, ui } = this.#services;
    const sitting = this.#sitting;
    const play = () => {
      ui.guard.noteMove();
      sitting.play(moves);
    };
    if (!loss || sitting.mode.isHarmless) return play();
    const { view, legal } = sitting.match;
    const usable = view.items.filter((item) => legal.some((move) => move.item === item.name));
    const lost = view.effect ? [{ effect: view.effect.name, region: view.effect.region }] : usable;
    const values = () => ({ items: lost.map((item) => nameItem(t, item)).join(", ") });
    ui.panels.open(confirmLoss(this.#services, loss, values, play));
  }
}
