// From a sitting to what the table draws.

import { lowerBand } from "../play/turn.js";
import { nothingLit } from "../table/scene.js";
import { promptFor } from "./prompt.js";

/** @import { View } from "../../pkg/marabunta.js" */
/** @import { Scene } from "../table/scene.js" */

/**
 * @param {import("../text/words.js").Words} t @param {import("../play/sitting.js").Sitting | null} sitting
 * @param {View} view With no sitting, an empty table. @param {import("./names.js").Names} names
 * @returns {Scene}
 */
export function sceneOf(t, sitting, view, names) {
  const lastTurn = sitting?.match.game.history(view.lastTurnStarted).slice(0, view.turnStarted - view.lastTurnStarted);
  const turn = sitting?.active ? sitting.turn : null;
  const lit = turn?.lit() ?? nothingLit();
  const words = sitting
    ? promptFor(t, view, names, turn, lit)
    : { prompt: { player: null, line: "", note: "" }, primary: { label: t("button.roll"), ready: false } };
  const { hint = true, undo = "round" } = sitting?.mode.allows ?? {};
  return {
    view,
    names,
    lit,
    ...words,
    active: turn !== null,
    selected: turn?.selected ?? [],
    lower: !sitting || sitting.cursor.isParked ? lowerBand(view) : sitting.turn.lower,
    suggested: [],
    recent: lastTurn?.flatMap((move) => move.events) ?? [],
    canUndo: sitting?.canUndo ?? false,
    canHint: sitting?.canHint ?? false,
    without: [
      ...(undo === "none" ? /** @type {const} */ (["undo"]) : []),
      ...(hint ? [] : /** @type {const} */ (["hint"])),
    ],
    asking: false,
  };
}
