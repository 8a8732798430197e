// The visible half of a puzzle: its task, a way to give up, and the verdict's card.

import { nextPuzzle } from "../../play/puzzles.js";
import { shortNames, verdict } from "../../present/names.js";
import { dayOf } from "../../play/rating.js";
import { puzzleStreak } from "../../storage/progress.js";
import { changed } from "../../ui/dom.js";
import { card } from "./card.js";
import { minedPuzzles, wishedFor } from "./shelf.js";

/** @import { PuzzleMode } from "./mode.js" */
/** @import { Words } from "../../text/words.js" */

/** @param {Words} t @param {PuzzleMode} mode @param {boolean} wasSolved */
function taskOf(t, { puzzle, player, isTodays }, wasSolved) {
  const title = isTodays ? t("puzzle.todays") : t(`puzzle.title.${puzzle.difficulty ?? "own"}`);
  return [
    wasSolved ? `${title} (${t("puzzles.done")}):` : `${title}:`,
    t(`puzzle.task.${puzzle.kind}`, { side: t(`puzzle.side.${player}`) }),
  ];
}

/** @param {import("../feature.js").Services} services @param {import("../../play/sitting.js").Sitting} sitting */
export function showPuzzle({ storage: { games }, time, stage, presenter, ui, go }, sitting) {
  const attempt = (/** @type {() => unknown} */ work) => ui.notices.attempt(work);
  const mode = /** @type {PuzzleMode} */ (sitting.mode);
  const { puzzle, wish } = mode;
  const { progress } = games;
  const wasSolved = Boolean(progress.read().puzzles[puzzle.id]?.solved);
  const more = () => go.puzzles({ wish });
  const next = () =>
    attempt(async () => {
      const kept = progress.read();
      void go.puzzle({
        puzzle: nextPuzzle(wishedFor(await minedPuzzles(), kept, wish), kept.puzzles, puzzle.id),
        wish,
      });
    });

  let [status, wasShown] = [mode.status, false];
  sitting.subscribe(() => {
    if (mode.status === status) return;
    status = mode.status;
    if (mode.failure) void attempt(() => Promise.reject(mode.failure));
    wasShown ||= status === "shown";
    // Playing back a solution that has just been shown solves nothing.
    if (status !== "trying" && status !== "judging")
      progress.notePuzzle(puzzle.id, status === "solved" && !wasShown, mode.isTodays ? dayOf(time.now()) : undefined);
  });

  /** @type {ReturnType<typeof card> | null} */
  let shown = null;
  presenter.addLayer(sitting, {
    name: "puzzle",
    tier: "game",
    // The card gives the score.
    scene: (scene, t) => ({
      ...scene,
      own: mode.player,
      ribbon: verdict(t, scene.view, shortNames(scene.names)),
      primary: mode.status === "trying" ? scene.primary : null,
    }),
    wants({ names, prompt }, t) {
      const isTrying = mode.status === "trying";
      if (changed(this, mode.status, t))
        shown = isTrying ? null : card(t, mode, names, puzzleStreak(progress.read()).now);
      return {
        status: shown?.status ?? { ...prompt, icon: "puzzle", note: taskOf(t, mode, wasSolved).join(" ") },
        tray: shown?.element,
        focus: shown?.element,
        actions: [
          stage.main !== sitting && {
            name: "close",
            label: t("puzzle.tool.leave"),
            icon: "close",
            run: () => sitting.close(),
          },
          isTrying && { name: "giveUp", label: t("puzzle.tool.giveUp"), icon: "flag", run: () => mode.reveal() },
          !isTrying && {
            name: "retry",
            label: t("puzzle.retry"),
            icon: "again",
            main: mode.status === "failed",
            run: () => mode.retry(),
          },
          !isTrying && {
            name: "next",
            label: t("puzzle.next"),
            icon: "forward",
            main: mode.status !== "failed",
            run: next,
          },
          !isTrying && { name: "solution", label: t("puzzle.solution"), icon: "hint", run: () => mode.reveal() },
          !isTrying && { name: "puzzles", label: t("puzzle.puzzles"), icon: "puzzle", run: more },
        ],
      };
    },
  });
}
