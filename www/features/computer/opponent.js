// Puts the face of the computer's level at its seat.

import { face } from "../../art/faces.js";
import { levelNumber } from "../../engine/levels.js";
import { PLAYERS } from "../../play/players.js";

export const needs = /** @type {const} */ (["stage", "presenter"]);

/** @param {import("../feature.js").Needs<typeof needs>} host @param {import("../../play/sitting.js").Sitting} sitting @param {AbortSignal} signal */
export function companion({ stage, presenter }, { match }, signal) {
  const [red, blue] = PLAYERS.map((player) => match.bots[player] && face(levelNumber(match.bots[player]), player));
  presenter.accompany(
    {
      amend(scene) {
        // A what-if of this game has the same opponent, and a puzzle has none.
        if (stage.front?.mode.name !== "puzzle") scene.faces = { red, blue };
      },
    },
    signal,
  );
}
