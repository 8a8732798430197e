// An attempt at a puzzle on the table: its task, its hints and its verdict.

import { firstAction } from "../play/seats.js";
import { RANK } from "../table/scene.js";
import { differenceInWords, named, percent, plain, reasonsInWords } from "./reasons.js";
import { eventsOf, nextInWords, nextTap } from "./suggestion.js";

/** @import { GameEvent, PuzzleVerdict, Why } from "../../pkg/marabunta.js" */
/** @import { Attempt } from "../play/attempt.js" */
/** @import { Action, Scene, Status } from "../table/scene.js" */
/** @import { Words } from "../text/words.js" */
/** @import { MaybeAction } from "./layers.js" */
/** @import { Names } from "./names.js" */
/** What an attempt stands in. `onward` is the way on from it. @typedef {{ about: string, close: MaybeAction, onward: Action, more?: MaybeAction }} Setting */

const TONES = /** @type {const} */ ({ trying: undefined, solved: "good", failed: "refused", shown: "advice" });

/** The chief thing that the solution has over another play. @param {Words} t @param {Why[]} reasons */
function edgeOf(t, reasons) {
  // That it wins is the task, or is said by the score.
  const telling = named(reasons).filter(({ kind }) => kind !== "wins" && kind !== "draws");
  return { why: differenceInWords(t, [plain(telling)[0] ?? telling[0] ?? reasons[0]]) };
}

/** Where an attempt or the solution leads, and why. @param {Words} t @param {Names} names @param {Attempt} attempt @param {PuzzleVerdict} judged */
export function verdictInWords(t, names, attempt, judged) {
  const { match, at, player, puzzle } = attempt;
  const opponent = player === "red" ? "blue" : "red";
  const { result, score } = match.trying(judged.attempt.line, (game) => game.view(), at);
  const outcome = !result?.winner ? "draw" : result.winner === player ? "win" : "loss";
  if (result) return t(`attempt.${outcome}`, { own: score[player], other: score[opponent] });
  if (puzzle.kind === "finish") return t("attempt.goesOn");
  if (judged.solved) return t("attempt.because", edgeOf(t, judged.reasons));
  if (attempt.isLesson && puzzle.kind !== "split") return t("coach.missed", edgeOf(t, judged.reasons));
  const allowed = plain(judged.allowed);
  if (allowed.length) return t("coach.allowed", { name: names[opponent], why: reasonsInWords(t, allowed) });
  return t("attempt.chance", { percent: percent(judged.attempt.chance), best: percent(judged.solution.chance) });
}

/**
 * @param {Pick<import("../features/feature.js").Services, "presenter" | "ui">} services
 * @param {import("../play/sitting.js").Sitting} sitting @param {Attempt} attempt Its mode. @param {(t: Words) => Setting} settingOf
 */
export function showAttempt({ presenter, ui }, sitting, attempt, settingOf) {
  const { match, at, puzzle } = attempt;
  // Of a split or a choice, the first step would be the whole answer.
  const { hasSteps } = attempt;
  /** The solution's first action, once it has been asked for. @type {GameEvent[]} */
  let firstStep = [];
  const points = () => firstStep.length > 0 && attempt.status === "trying" && match.view.moves === at;
  function point() {
    attempt.retry();
    firstStep = eventsOf(match, firstAction(match, puzzle.solution));
    sitting.turn.follow(puzzle.solution);
  }

  /** @param {Words} t @param {Scene} scene @param {string} about @returns {Status} */
  function statusOf(t, scene, about) {
    const { status, verdict: judged, clue } = attempt;
    const advice = /** @type {const} */ ({ icon: "hint", tone: "advice" });
    if (status === "judging") return { icon: "puzzle", line: t("attempt.judging") };
    if (judged) {
      const note = verdictInWords(t, scene.called, attempt, judged);
      return { icon: "puzzle", tone: TONES[status], line: t(`attempt.${status}`), note };
    }
    if (points())
      return {
        ...advice,
        line: nextInWords(t, firstStep, scene),
        note: clue ? t("attempt.clue", edgeOf(t, clue)) : "",
      };
    if (clue) return { ...advice, line: t("attempt.hint"), note: t("attempt.clue", edgeOf(t, clue)) };
    if (match.view.moves > at) return scene.prompt;
    return { icon: "puzzle", line: t(`attempt.task.${puzzle.kind}`), note: about };
  }

  /** One button gives more help at each tap, and only then gives up. @param {Words} t @returns {Action} */
  function help(t) {
    const hint = /** @type {const} */ ({ icon: "hint", rank: sitting.canUndo ? RANK.usual : RANK.high });
    if (!attempt.clue && !attempt.isLesson)
      return { ...hint, name: "hint", label: t("button.hint"), run: () => ui.notices.attempt(() => attempt.hint()) };
    if (hasSteps && !firstStep.length)
      return { ...hint, name: "first-step", label: t("attempt.firstStep"), run: point };
    return { ...hint, name: "give-up", icon: "flag", label: t("attempt.giveUp"), run: () => attempt.reveal() };
  }

  presenter.addLayer(sitting, {
    name: "attempt",
    tier: "game",
    scene: (scene) => ({
      ...scene,
      primary: attempt.status === "trying" ? scene.primary : null,
      ...(points() && { suggested: firstStep, next: nextTap(firstStep, scene) }),
    }),
    wants(scene, t) {
      const { about, close, onward, more } = settingOf(t);
      const { status } = attempt;
      const hasFailed = status === "failed";
      /** @type {MaybeAction[]} */
      const afterwards = [
        { name: "retry", label: t("attempt.again"), icon: "again", main: hasFailed, run: () => attempt.retry() },
        hasFailed && { name: "give-up", label: t("attempt.solution"), icon: "hint", run: () => attempt.reveal() },
        { ...onward, main: !hasFailed },
      ];
      return {
        status: statusOf(t, scene, about),
        actions: [close, status === "trying" && help(t), ...(attempt.verdict ? afterwards : []), more],
      };
    },
  });
}
