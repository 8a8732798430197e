// From the state of the app to what is seen, heard and announced.

import { joined } from "../table/describe.js";
import { animate } from "../table/motion.js";
import { narrate } from "../table/narrate.js";
import { nothingLit } from "../table/scene.js";
import { promptFor, shortNames } from "./prompt.js";
import { lowerBand } from "./turn.js";

/** @import { GameEvent, View } from "../../pkg/marabunta.js" */
/** @import { App } from "./app.js" */

/** @param {App} app @returns {import("../table/scene.js").Scene} */
export function sceneOf(app) {
  const { t, view, names, active, replay, remark } = app;
  const suggestion = app.suggestion?.at === view.moves ? app.suggestion : null;
  const lastTurn = app.match?.game.history(view.lastTurnStarted).slice(0, view.turnStarted - view.lastTurnStarted);
  const turn = active ? app.turn : null;
  const lit = turn?.lit() ?? nothingLit();
  const { prompt, primary } = promptFor(t, view, names, turn, lit);
  if (replay) Object.assign(prompt, replay.show());
  if (!app.match) {
    Object.assign(prompt, { player: null, line: "", note: "" });
    Object.assign(primary, { label: t("button.roll"), ready: false });
  }
  if (suggestion) Object.assign(prompt, { note: suggestion.words(t, suggestion.moves, view.phase), tone: "told" });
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
    recent: lastTurn?.flatMap((move) => move.events) ?? [],
    canUndo: app.undoTarget() !== null,
    canHint: app.canHint,
    asking: app.asking,
  };
}

/**
 * Draws the table, and speaks what the tray then says.
 * @param {App} app @param {boolean} remarkSpoken
 */
export function showScene(app, remarkSpoken) {
  const { table, replay, remark } = app;
  const scene = sceneOf(app);
  const { player, line, note } = scene.prompt;
  table.faceToFace = app.settings.comforts.faceToFace && !replay && !Object.keys(app.match?.bots ?? {}).length;
  const lesson = app.guide?.show();
  table.show(scene, app.t);
  const prompt = joined([
    player && `${scene.names[player]}:`,
    line && `${line}.`,
    (replay || app.suggestion) && note,
    lesson,
  ]);
  app.frame.announce(remark.text && !remarkSpoken ? remark.text : prompt);
}

/**
 * Shows the table after some moves, with their words, motion and sound.
 * @param {App} app @param {GameEvent[]} events @param {View["items"]} items @param {boolean} byComputer
 */
export function showEvents(app, events, items, byComputer) {
  const { t, names } = app;
  app.frame.announce(narrate(t, names, events, { ...app.view, items }));
  // The tray says what the table does not show by itself: the computer's steps, and what could not be done.
  const unseen = events.filter(({ kind }) =>
    byComputer && !app.active ? kind !== "roll" && kind !== "split" : kind === "blocked",
  );
  app.say(narrate(t, shortNames(names), unseen, { ...app.view, items }), "told", true);
  animate(app.table.element, events);
  // Sound is a comfort: if it cannot load, the game goes on in silence.
  if (app.settings.comforts.sound) import("../table/sound.js").then(({ sound }) => sound(events)).catch(() => {});
}
