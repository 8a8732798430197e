// What the table is to draw, from the state of the app.

import { nothingLit } from "../table/scene.js";
import { promptFor } from "./prompt.js";
import { lowerBand } from "./turn.js";

/** @param {import("./app.js").App} app @returns {import("../table/scene.js").Scene} */
export function sceneOf(app) {
  const { t, view, names, active, replay, suggestion, remark } = app;
  const turn = active ? app.turn : null;
  const lit = turn?.lit() ?? nothingLit();
  const { prompt, primary } = promptFor(t, view, names, turn, lit);
  if (replay) Object.assign(prompt, replay.show());
  if (!app.match) {
    Object.assign(prompt, { player: null, line: "", note: "" });
    Object.assign(primary, { label: t("button.roll"), ready: false });
  }
  if (suggestion) Object.assign(prompt, { note: suggestion.words(t), tone: "told" });
  if (remark.text) Object.assign(prompt, { note: remark.text, tone: remark.tone });
  return {
    view,
    names,
    active,
    lit,
    prompt,
    primary,
    selected: turn?.selected ?? [],
    lower: replay || !app.turn ? (suggestion?.lower ?? lowerBand(view)) : app.turn.lower,
    suggested: suggestion?.events ?? [],
    canUndo: app.undoTarget() !== null,
    canHint: app.canHint,
    asking: app.asking,
  };
}
