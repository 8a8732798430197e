// A puzzle's verdict in words.

import { differenceInWords, percent } from "../../present/reasons.js";

/**
 * Where the attempt or the solution leads, and why that is good or not.
 * @param {import("../../text/words.js").Words} t @param {import("./mode.js").PuzzleMode} mode
 * @param {import("../../../pkg/marabunta.js").PuzzleVerdict} verdict
 */
export function verdictInWords(t, { match, at, player, puzzle }, { solved, attempt, solution, reasons }) {
  const [played, best] = [attempt, solution].map(({ line }) => {
    const { result, score } = match.trying(line, (game) => game.view(), at);
    const outcome = result && (!result.winner ? "draw" : result.winner === player ? "win" : "loss");
    return { outcome, own: score[player], other: score[player === "red" ? "blue" : "red"] };
  });
  const sentences = [];
  if (played.outcome) sentences.push(t(`puzzle.ends.${played.outcome}`, { own: played.own, other: played.other }));
  else if (puzzle.kind === "finish") sentences.push(t("puzzle.goesOn"));
  else sentences.push(t("puzzle.chance", { chance: percent(attempt.chance) }));
  if (!solved && puzzle.kind !== "finish")
    sentences.push(
      t(`puzzle.could.${best.outcome === "win" || best.outcome === "draw" ? best.outcome : "keep"}`, {
        best: percent(solution.chance),
      }),
    );
  // How it ends has been said.
  const why = differenceInWords(
    t,
    reasons.filter(({ kind }) => kind !== "wins" && kind !== "draws"),
  );
  const because = puzzle.played ? "puzzle.becauseOwn" : "puzzle.because";
  if (why) sentences.push(t(solved ? because : "puzzle.better", { why }));
  return sentences;
}
