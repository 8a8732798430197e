// A puzzle's verdict in words.

import { shortNames } from "../../present/names.js";
import { differenceInWords, percent } from "../../present/reasons.js";
import { nameItem } from "../../table/describe.js";

/** @import { PuzzleVerdict, View } from "../../../pkg/marabunta.js" */
/** @import { PuzzleMode } from "../../modes/puzzle.js" */
/** @import { Words } from "../../text/words.js" */

/** The items that a choice takes. @param {Words} t @param {PuzzleMode} mode @param {string[]} moves They end in the `take`. */
function taken(t, { match, at }, moves) {
  const { items } = match.trying(moves, (game) => game.view(), at);
  const group = moves.at(-1)?.split(" ")[1];
  return t.list(items.filter((item) => item.group === group).map((item) => nameItem(t, item)));
}

/** @param {Words} t @param {PuzzleMode} mode @param {View} ended */
function ending(t, { player }, { result, score }) {
  const [own, other] = [score[player], score[player === "red" ? "blue" : "red"]];
  const outcome = !result ? "goesOn" : !result.winner ? "draw" : result.winner === player ? "win" : "loss";
  return t(`puzzle.ends.${outcome}`, { own, other });
}

/**
 * Where the attempt or the solution leads, and why that is good or not.
 * @param {Words} t @param {PuzzleMode} mode @param {PuzzleVerdict} verdict @param {import("../../present/names.js").Names} names
 */
export function verdictInWords(t, mode, { solved, attempt, solution, reasons }, names) {
  const { kind } = mode.puzzle;
  const name = shortNames(names)[mode.player === "red" ? "blue" : "red"];
  const ended = mode.match.trying(attempt.line, (game) => game.view(), mode.at);
  const chances = { chance: percent(attempt.chance), best: percent(solution.chance) };
  // That it wins is said by the score.
  const why = differenceInWords(
    t,
    reasons.filter((reason) => reason.kind !== "wins"),
  );
  const isEnding = kind === "finish" || ended.result !== null;
  return [
    kind === "split" && t("puzzle.theyTake", { name, items: taken(t, mode, attempt.line.slice(0, 2)) }),
    kind === "choice" &&
      mode.status === "shown" &&
      t("puzzle.youTake", { items: taken(t, mode, attempt.line.slice(0, 1)) }),
    isEnding && ending(t, mode, ended),
    kind !== "finish" &&
      !(solved && isEnding) &&
      t(solved ? "puzzle.chance" : isEnding ? "puzzle.couldKeep" : "puzzle.chanceLost", chances),
    why && t(solved ? "puzzle.because" : "puzzle.better", { why }),
  ].filter((part) => typeof part === "string" && part !== "");
}
