// What the guide says, and what it points at, for any position that its game can reach.

import { BEST_CELLS, LAST_ROUND } from "./course.js";

/** @import { Player, View } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/**
 * @typedef {object} Lesson
 * @property {string} name Its sentence is `guide.<name>`.
 * @property {"read" | "do" | "watch" | "last"} kind One to `read` stays until the learner taps Next.
 * @property {any[]} subject The taps of what it points at.
 */

const PLATES = [0, 1].map((band) => ({ on: "band", band }));
const PRIMARY = [{ on: "button", name: "primary" }];
/** @param {string} part @param {Player} [player] */
const sheet = (part, player = "red") => [{ on: "sheet", player, part }];
/** @param {string} item */
const item = (item) => [{ on: "item", item }];

/** @param {View} view @param {Player} player */
const numbersOf = ({ cells }, player) => cells.filter(({ mark }) => mark?.kind === "number" && mark.player === player);

/** What there is to read, in order: its name, whether it is due, and its subject. @param {View} view @returns {[string, boolean, any[]][]} */
function readings(view) {
  const { round, phase, toMove } = view;
  const over = Boolean(view.result);
  const written = numbersOf(view, "red");
  const [starting, choosing] = [round === 1 && written.length === 0, round === 2 && phase === "choose"];
  const lastTurn = round >= LAST_ROUND && phase === "resolve" && toMove === "red";
  const secondDieUsed = view.items.some(({ name, used }) => name === "green" && used);
  return [
    ["welcome", starting, sheet("score")],
    ["die", starting, item("blue")],
    ["anthills", starting, sheet("anthills")],
    // A learner who passed the first cupcake by is told as well, since later lessons speak of cupcakes.
    ["points", view.sheets.red.cupcakes > 0 || round > 1, sheet("score")],
    ["leaf", secondDieUsed || round > 1, [{ on: "leaf", region: "blue" }]],
    ["plates", round === 2 && phase === "roll", PLATES],
    ["tile", choosing, item("tile")],
    ["marks", choosing, item("orange")],
    ["counters", lastTurn || over, [{ on: "endings" }]],
    ["score", over, sheet("score")],
  ];
}

/** The lesson of a turn's next step. @param {Sitting} sitting @returns {[string, any[]]} */
function step({ view, turn }) {
  const player = view.toMove ?? "red";
  const { cells, leaves, groups, items } = turn.lit();
  const free = [...cells.keys()].filter((cell) => cells.get(cell) === "free");
  const offered = free.length ? free : [...cells.keys()];
  const cupcake = free.find((cell) => view.cells.some(({ name, icon }) => name === cell && icon === "cupcake"));
  const cell = cupcake ?? BEST_CELLS.find((best) => offered.includes(best)) ?? offered[0];
  const [[region], [group], [die]] = [leaves, groups, items];
  const { effect } = turn;
  if (!effect && !region) return ["end", PRIMARY];
  if (group) return ["crate", [{ on: "group", player, group }]];
  const subject = cell ? [{ on: "cell", cell }] : region ? [{ on: "leaf", region }] : item(die);
  if (view.effect?.bonus) return ["bonus", subject];
  if (region) return ["totem", subject];
  if (effect?.step !== "write") return ["lit", subject];
  if (!free.length) return [numbersOf(view, player).length ? "anthillAgain" : "anthill", subject];
  if (effect.name === "white-0") return [cupcake && view.freeCupcakes === 1 ? "lastCupcake" : "anywhere", subject];
  return [cupcake ? "cupcake" : effect.value === 0 ? "zero" : "adjacent", subject];
}

/** @param {Sitting} sitting @returns {[string, any[]]} */
function task(sitting) {
  const { view, turn } = sitting;
  if (view.phase === "roll") return ["roll", PRIMARY];
  if (view.phase === "choose") return ["choose", PLATES];
  if (view.phase === "resolve") return step(sitting);
  return turn.lower.size > 2 && turn.lower.size < 5 ? ["offer", PRIMARY] : ["split", PLATES];
}

/** @param {Sitting} sitting @returns {Lesson} */
export function lessonOf(sitting) {
  const { view } = sitting.match;
  const read = /** @type {{ read?: string[] } | undefined} */ (sitting.mode.state)?.read;
  // A guided game from before the course has no state, and is guided through its first round.
  if (!read && (view.round > 1 || view.result)) return { name: "playOn", kind: "last", subject: [{ on: "endings" }] };
  const reading = read && readings(view).find(([name, due]) => due && !read.includes(name));
  if (reading) return { name: reading[0], kind: "read", subject: reading[2] };
  if (read && view.result) return { name: "done", kind: "last", subject: sheet("score") };
  if (!sitting.seat?.answer) {
    if (view.phase === "resolve") return { name: "watchTurn", kind: "watch", subject: sheet("score", "blue") };
    return { name: view.phase === "choose" ? "watchChoose" : "watchSplit", kind: "watch", subject: PLATES };
  }
  const [name, subject] = task(sitting);
  return { name, kind: "do", subject };
}
