// The tray's words: who acts, what to do, and the label of the primary button.

import { describeEnd, joined } from "../table/describe.js";
import { isolated } from "../text/words.js";
import { shortNames, verdict } from "./names.js";

/** @import { GameEvent, OpenEffect, View } from "../../pkg/marabunta.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Turn } from "../play/turn.js" */
/** @import { Names } from "./names.js" */

/** Where the prompt has said what to do, the note need only say how. @type {Partial<Record<OpenEffect["name"], string>>} */
const HOW = {
  0: "how.beside",
  1: "how.beside",
  2: "how.beside",
  3: "how.beside",
  "cream-1": "how.beside",
  "cream-2": "how.beside",
  "white-0": "how.anywhere",
  "white-3": "how.anywhere",
  crate: "how.crate",
  "two-crates": "how.crate",
  "two-totems": "how.totems",
  "two-crosses": "how.crosses",
  "cupcake-cross": "how.cupcake",
};

/** @param {Words} t @param {OpenEffect} effect */
function stepLine(t, { name, step, value, region, beside, done }) {
  if (step === "cross")
    return beside
      ? t("do.secondCross", { cell: beside })
      : t(name === "cupcake-cross" ? "do.crossCupcake" : "do.firstCross");
  if (step !== "write") return t(done ? `do.${step}Again` : `do.${step}`);
  const values = { value: value ?? 0, cell: beside ?? "", region: region ? t(`inRegion.${region}`) : "" };
  return t(beside ? "do.writeBeside" : region ? "do.writeIn" : "do.write", values);
}

/**
 * What a person's own move brought about that no prompt will name: a step with no room, and a bonus that is over at once.
 * @param {GameEvent[]} events @param {View} view After the move.
 */
export const unprompted = (events, { effect }) =>
  events.filter(
    (event) => event.kind === "blocked" || (event.kind === "bonus" && !(effect?.bonus && effect.name === event.bonus)),
  );

/** @param {Words} t @param {View} view @param {Turn} turn @param {Scene["lit"]} lit */
function resolving(t, view, { effect, leaf, selected }, lit) {
  if (leaf) return { line: t("do.totemDie", { leaf: t(`onLeaf.${leaf}`) }), note: t("note.totemDie") };
  if (!effect) return { line: t("do.end"), note: t("note.nothingUsable") };
  const kinds = new Set(lit.cells.values());
  const anthill = kinds.has("anthill") && !kinds.has("free") && t("note.onlyAnthill");
  const note = joined([
    effect.bonus && t("event.bonus", { bonus: t(`effect.${effect.name}`) }),
    selected.length > 1 && t("note.twice"),
    anthill ||
      (!effect.beside && t(effect.step === "copy" ? "note.copy" : (HOW[effect.name] ?? `explain.${effect.name}`))),
    effect.name === "cupcake-cross" && view.rules.lastTileCompulsory && t("note.compulsory"),
  ]);
  return { line: stepLine(t, effect), note };
}

/** The verdict, with the score if that decided the game. @param {Words} t @param {View} view @param {Names} names */
function finalWords(t, view, names) {
  const { result, score } = view;
  if (t.has(`result.wins.${result?.reasons[0]}`)) return verdict(t, view, names);
  const points = { high: Math.max(score.red, score.blue), low: Math.min(score.red, score.blue) };
  return result?.winner
    ? t("ribbon.wins", { ...points, name: isolated(names[result.winner]) })
    : t("ribbon.draw", points);
}

/**
 * @param {Words} t @param {View} view @param {Names} names
 * @param {Turn | null} turn Null unless a person here is to move. @param {Scene["lit"]} lit
 * @returns {Pick<Scene, "prompt" | "primary">}
 */
export function promptFor(t, view, names, turn, lit) {
  const { phase, toMove: player } = view;
  const short = shortNames(names);
  if (!player) {
    return { prompt: { player, line: finalWords(t, view, short), note: describeEnd(t, view) }, primary: null };
  }
  if (!turn) {
    return {
      prompt: { player, line: t(`bot.${phase}`), note: "" },
      primary: { label: t("button.hurry"), ready: true, quiet: true },
    };
  }
  const other = short[player === "red" ? "blue" : "red"];
  const name = isolated(other);
  // The first two rounds say how to split and to choose. After them the tile, which is new in each, is named.
  const tile = view.round > 2 && phase !== "roll" && t("note.tile", { tile: t(`effect.${view.items[6].effect}`) });
  const words =
    phase === "resolve" || phase === "over"
      ? resolving(t, view, turn, lit)
      : { line: t(`do.${phase}`), note: tile || t(`note.${phase}`, { name }) };
  // A plate is taken by a tap on it.
  if (phase === "choose") return { prompt: { player, ...words }, primary: null };
  const kind = phase === "resolve" ? (view.effect ? "skip" : "end") : phase;
  const quiet = phase === "split" ? turn.untouched : Boolean(turn.effect || turn.leaf);
  return { prompt: { player, ...words }, primary: { label: t(`button.${kind}`), ready: Boolean(turn.primary), quiet } };
}
