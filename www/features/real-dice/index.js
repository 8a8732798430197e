// Real dice on the table: the pad when a roll is due, and the way to correct the last one.

import { RANK } from "../../table/scene.js";
import { diceMode } from "./mode.js";
import { DicePad } from "./pad.js";
import { TypedRoll, dueRoll, lastRoll } from "./typed-roll.js";

/** @import { Sitting } from "../../play/sitting.js" */
/** @import { MaybeAction, Wants } from "../../present/layers.js" */
/** @import { Services } from "../feature.js" */

/** The pad for one roll, with its status and its main action. @param {Services} services @param {Sitting} sitting @param {TypedRoll} roll @param {() => void} [onEntered] */
function entering({ t, presenter, ui }, sitting, roll, onEntered) {
  function keep() {
    // A correction is not kept half typed, since the roll that it corrects still stands.
    if (!roll.isCorrection) sitting.mode.state = roll.draft;
    sitting.touch();
  }
  const pad = new DicePad(roll, () => {
    ui.guard.noteMove();
    keep();
  });
  function stepBack() {
    roll.clear(roll.slot - 1);
    keep();
  }
  function enter() {
    if (!roll.isComplete) return presenter.say(pad.question(t), "refused");
    ui.guard.noteMove();
    if (!roll.isCorrection) sitting.mode.state = undefined;
    const lost = roll.enter(sitting);
    onEntered?.();
    if (lost) presenter.say(t("dice.takenBack"), "told");
  }
  /** @param {MaybeAction[]} actions @returns {Wants} */
  const wants = (actions) => ({
    status: {
      player: roll.player,
      line: t(
        roll.isCorrection ? "dice.correcting" : sitting.match.bots[roll.player] ? "dice.forBot" : "dice.entering",
      ),
      note: pad.question(t),
    },
    tray: pad.show(t),
    focus: roll.isComplete ? (presenter.locate({ on: "button", name: "enter-roll" }) ?? undefined) : pad.first,
    actions: [
      { name: "enter-roll", label: t("dice.confirm"), main: true, dimmed: !roll.isComplete, run: enter },
      // While a roll is half typed, Undo takes back the last die, and no move behind it.
      roll.slot > 0 && {
        name: "undo",
        label: t("button.undo"),
        icon: "undo",
        rank: RANK.high,
        repeats: true,
        run: stepBack,
      },
      ...actions,
    ],
  });
  return { wants };
}

/** @param {Services} services @param {Sitting} sitting @param {number} at Where the roll is among the moves. */
function correct(services, sitting, at) {
  const { t, presenter } = services;
  const pad = entering(services, sitting, new TypedRoll(sitting.match, at), () => correcting.abort());
  const correcting = presenter.addLayer(sitting, {
    name: "correct-roll",
    modal: true,
    wants: () => pad.wants([{ name: "close", label: t("button.back"), icon: "close", run: () => correcting.abort() }]),
  });
  sitting.hold("dice", true);
  correcting.signal.addEventListener("abort", () => sitting.hold("dice", false));
  // A clock may run out meanwhile, or a script move.
  sitting.match.subscribe(({ kind }) => kind !== "details" && correcting.abort(), correcting.signal);
}

/** @param {Services} services */
export const create = (services) => ({
  makeMode: diceMode,

  /** @param {Sitting} sitting */
  attend(sitting) {
    const { t, presenter } = services;
    const { match } = sitting;
    /** @returns {MaybeAction} */
    function correction() {
      const at = lastRoll(match);
      if (at === null) return null;
      return {
        name: "correct-roll",
        label: t("dice.correct"),
        icon: "die",
        rank: RANK.low,
        run: () => correct(services, sitting, at),
      };
    }
    presenter.addLayer(sitting, { name: "last-roll", tier: "game", wants: () => ({ actions: [correction()] }) });

    /** @type {ReturnType<typeof entering> | undefined} */
    let pad;
    match.subscribe(({ kind }) => {
      if (kind !== "details") pad = undefined;
    }, sitting.signal);
    presenter.addLayer(sitting, {
      name: "due-roll",
      tier: "game",
      modal: true,
      when: () => match.view.phase === "roll",
      wants() {
        pad ??= entering(services, sitting, dueRoll(match, sitting.mode.state));
        return pad.wants([
          sitting.canUndo && {
            name: "undo",
            label: t("button.undo"),
            icon: "undo",
            rank: RANK.high,
            run: () => sitting.undo(),
          },
          correction(),
        ]);
      },
    });
  },
});
