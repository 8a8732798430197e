// The face of the computer's level at its seat, which shows how the last turn went for it, and its word on that.

import { face } from "../../art/faces.js";
import { levelNumber } from "../../engine/levels.js";
import { PLAYERS } from "../../play/players.js";

/** @import { Game, Player, View } from "../../../pkg/marabunta.js" */

/** A turn that moves the lead by this many points shows on the computer's face. */
const SWING = 3;

/** @param {View} view @param {Player} player */
const leadOf = ({ score }, player) => score[player] - score[player === "red" ? "blue" : "red"];

/** @param {Game} game @param {View} view @param {Player} player @returns {import("../../art/ants.js").Mood | undefined} */
export function moodOf(game, view, player) {
  if (view.result) return view.result.winner === player ? "glad" : view.result.winner ? "sad" : undefined;
  const swing = leadOf(game.viewAt(view.turnStarted), player) - leadOf(game.viewAt(view.lastTurnStarted), player);
  return swing >= SWING ? "glad" : swing <= -SWING ? "sad" : undefined;
}

/** @param {import("../../play/sitting.js").Sitting} sitting @returns {import("../../present/layers.js").Layer} */
export function characterLayer(sitting) {
  const { match } = sitting;
  /** @type {{ at: string, faces: Partial<Record<Player, string>> }} */
  let drawn = { at: "", faces: {} };
  return {
    name: "character",
    tier: "game",
    always: true,
    scene(scene, t) {
      const { view } = sitting;
      const at = `${view.turnStarted} ${view.phase === "over"}`;
      if (at !== drawn.at) {
        const [red, blue] = PLAYERS.map((player) => {
          const level = match.bots[player];
          return level && face(levelNumber(level), player, moodOf(match.game, view, player));
        });
        drawn = { at, faces: { red, blue } };
      }
      const { player, note } = scene.prompt;
      const level = player && !note && !sitting.cursor.isParked && match.bots[player];
      // It speaks at its first decision after the turn, and not at each that follows.
      const mood = level && view.moves === view.turnStarted && moodOf(match.game, view, player);
      const prompt = mood ? { ...scene.prompt, note: t(`rung.${levelNumber(level)}.${mood}`) } : scene.prompt;
      return { ...scene, prompt, faces: drawn.faces };
    },
  };
}
