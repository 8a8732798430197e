// From a sitting to what the table draws, before any layer changes it.

import { lowerBand } from "../play/turn.js";
import { nothingLit } from "../table/scene.js";
import { shortNames } from "./names.js";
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
  return {
    view,
    names,
    called: shortNames(names),
    lit,
    ...(sitting ? promptFor(t, view, names, turn, lit) : { prompt: { line: "" }, primary: null }),
    active: turn !== null,
    selected: turn?.selected ?? [],
    lower: !sitting || sitting.cursor.isParked ? lowerBand(view) : sitting.turn.lower,
    suggested: [],
    recent: lastTurn?.flatMap((move) => move.events) ?? [],
    own: (sitting?.original ?? sitting)?.you,
    asking: false,
  };
}

/**
 * Cells that cost an anthill stay quiet while free ones exist, until the player asks for them. One that a layer points
 * at can be tapped at once.
 * @param {Scene} scene @param {boolean} wantsAnthill @returns {Scene}
 */
export function withQuietAnthills(scene, wantsAnthill) {
  const { lit, next, suggested } = scene;
  if (wantsAnthill || ![...lit.cells.values()].includes("free")) return scene;
  const pointed = [next, ...suggested].map((step) => step && "cell" in step && step.cell);
  const cells = new Map([...lit.cells].filter(([cell, cost]) => cost === "free" || pointed.includes(cell)));
  return { ...scene, lit: { ...lit, cells } };
}
