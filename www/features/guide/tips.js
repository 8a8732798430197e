// What a newcomer is told, and when. Each tip is said once, at the first moment that calls for it.

/** @import { CellView } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */

/** The game is near its end when no more than this is left of the cupcakes, a leaf or a region. */
const FEW = 2;
/** Up to this round it never is, though the guide's garden has only two cupcakes. */
const EARLY = 3;

/** The tips that a newcomer gets without the guide. The table's own prompts do not say what these things are for. */
export const UNASKED = ["anthill", "totem", "crate"];

/** The cells that the selected number can go in without an anthill. @param {Sitting} sitting @returns {CellView[]} */
function freeCells({ view, turn }) {
  const { cells } = turn.lit();
  return turn.effect?.step === "write" ? view.cells.filter(({ name }) => cells.get(name) === "free") : [];
}

/** Whether each tip is due for the person to move, the most pressing first. @param {Sitting} sitting */
function dueTips(sitting) {
  const { view, turn } = sitting;
  const { effect } = turn;
  const free = freeCells(sitting);
  const offers = (/** @type {string} */ icon) => free.some((cell) => cell.icon === icon);
  const own = view.toMove ?? "red";
  const other = own === "red" ? "blue" : "red";
  const sums = effect?.region && view.regions[effect.region].sums;
  const behind = sums ? sums[other] - sums[own] : 0;
  const left = Object.values(view.regions).flatMap(({ whiteSpots, freeCells }) => [whiteSpots, freeCells]);
  const isNearEnd = Math.min(view.freeCupcakes, ...left) <= FEW && view.round > EARLY;
  return {
    ending: isNearEnd && ["roll", "choose"].includes(view.phase),
    choose: view.phase === "choose",
    roll: view.phase === "roll",
    offer: view.phase === "split" && [3, 4].includes(turn.lower.size),
    marks: view.phase === "split" && turn.lower.size === 2,
    split: view.phase === "split",
    anthill: effect?.step === "write" && !free.length && view.sheets[own].anthills > 1,
    write: effect?.region && free.length > 0,
    lastCupcake: offers("cupcake") && view.freeCupcakes === 1,
    cupcake: offers("cupcake"),
    lastRound: view.endings.length > 0,
    leaf: behind > 0 && behind < (effect?.value ?? 0) && free.length > 0,
    tile: turn.selected.includes("tile"),
    totem: turn.leaf || effect?.step === "totem",
    crate: effect?.step === "crate",
    zero: effect?.name === "0",
    crateCell: offers("crate"),
  };
}

/**
 * The tip to give now, if there is one. Its words are `guide.<name>`.
 * @param {Sitting} sitting @param {string[]} told @param {string[]} [only] The tips to choose from, if not all.
 */
export function tipFor(sitting, told, only) {
  const due = sitting.active
    ? dueTips(sitting)
    : { watch: sitting.view.phase === "resolve" && !sitting.cursor.isParked };
  return Object.entries(due).find(
    ([name, isDue]) => isDue && !told.includes(name) && (!only || only.includes(name)),
  )?.[0];
}

/** What the guide's game points at. @param {Sitting} sitting @returns {import("../../table/scene.js").Tap | undefined} */
export function nextTap(sitting) {
  const { view, turn } = sitting;
  const free = freeCells(sitting);
  const cell = free.find(({ icon }) => icon === "cupcake") ?? free.at(0);
  if (cell) return { on: "cell", cell: cell.name };
  const isReady = view.phase === "roll" || (view.phase === "split" && [3, 4].includes(turn.lower.size));
  return isReady ? { on: "button", name: "primary" } : undefined;
}
