// A copy of a game in front of the real one, on which a person moves for both sides.

import { NOTHING_ALLOWED } from "../play/mode.js";
import { PersonSeat } from "../play/seats.js";
import { Sitting } from "../play/sitting.js";

/** @import { Services } from "../features/feature.js" */
/**
 * @typedef {object} Start
 * @property {number} at Where the copy leaves the game.
 * @property {string[]} [moves] Those that it starts with.
 * @property {number} [fixed] How many of them Undo leaves alone.
 * @property {boolean} [handsOver] Whether a turn that is used up ends by itself.
 */

/**
 * Puts the copy in front, in place of any other, until it is closed. It has no seed and never rolls.
 * @param {Pick<Services, "engine" | "stage">} services @param {Sitting} original @param {Start} start
 */
export function showCopy({ engine, stage }, original, { at, moves = [], fixed = 0, handsOver }) {
  const match = original.match.fork(engine, at);
  if (moves.length) match.submit(null, at, moves);
  /** @type {import("../play/mode.js").Mode} */
  const mode = {
    name: "copy",
    isGame: false,
    isHarmless: true,
    seats: { red: new PersonSeat({ handsOver }), blue: new PersonSeat({ handsOver }) },
    allows: { ...NOTHING_ALLOWED, undo: "round" },
    floor: at + fixed,
    roll: async () => null,
    saving: "no",
  };
  const copy = new Sitting(match, mode, original);
  stage.uncover(original);
  stage.putInFront(copy);
  // The original goes on behind it: a clock may run out, or the other player resign.
  original.subscribe(({ kind }) => {
    const hasMoved = (kind === "moves" || kind === "rewind") && !original.cursor.isParked;
    if (hasMoved || kind === "cursor") copy.close();
  }, copy.signal);
  return copy;
}

/** The same, with every new mark in pencil. @param {Pick<Services, "engine" | "stage" | "presenter">} services @param {Sitting} original @param {Start} start */
export function showPencilCopy(services, original, start) {
  const { cells, toMove } = original.match.game.viewAt(start.at);
  const copy = showCopy(services, original, start);
  services.presenter.addLayer(copy, {
    name: "pencil-marks",
    tier: "game",
    scene: (scene, t) => ({
      ...scene,
      view: { ...scene.view, cells },
      pencilled: copy.match.game.history(start.at).flatMap((move) => move.events),
      recent: [],
      facing: toMove ?? undefined,
      prompt: { ...scene.prompt, icon: "pen", line: t("pencil.line", { line: scene.prompt.line }) },
    }),
  });
  return copy;
}
