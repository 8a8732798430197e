// The visible half of a puzzle: its task, a way to give up, and the verdict's card.

import { nextPuzzle } from "../../play/puzzles.js";
import { shortNames, verdict } from "../../present/names.js";
import { SavedProgress, puzzleStreak } from "../../storage/progress.js";
import { icon } from "../../table/icons.js";
import { changed, h, set, setText } from "../../ui/dom.js";
import { card } from "./card.js";
import { minedPuzzles, wishedFor } from "./shelf.js";

/** @import { PuzzleMode } from "./mode.js" */
/** @import { Words } from "../../text/words.js" */

export const needs = /** @type {const} */ ([
  "store",
  "time",
  "stage",
  "presenter",
  "table",
  "frame",
  "panels",
  "go",
  "attempt",
]);
export const styles = [new URL("./puzzle.css", import.meta.url)];

/** @param {Parameters<typeof icon>[0]} name @param {string} action @param {() => unknown} onclick */
const tool = (name, action, onclick) =>
  h("button", { type: "button", "data-action": action, onclick }, icon(name), h("span"));

/** @param {Words} t @param {PuzzleMode} mode @param {boolean} wasSolved */
function taskOf(t, { puzzle, player, isTodays }, wasSolved) {
  const title = isTodays ? t("puzzle.todays") : t(`puzzle.title.${puzzle.difficulty ?? "own"}`);
  return [
    wasSolved ? `${title} (${t("puzzles.done")}):` : `${title}:`,
    t(`puzzle.task.${puzzle.kind}`, { side: t(`puzzle.side.${player}`) }),
  ];
}

/** @param {import("../feature.js").Needs<typeof needs>} host @param {import("../../play/sitting.js").Sitting} sitting @param {AbortSignal} signal */
export function companion({ store, time, stage, presenter, table, frame, panels, go, attempt }, sitting, signal) {
  const mode = /** @type {PuzzleMode} */ (sitting.mode);
  const { puzzle, wish } = mode;
  const progress = new SavedProgress(store, time.now);
  const wasSolved = Boolean(progress.read().puzzles[puzzle.id]?.solved);
  const more = () => go("puzzles", { wish });
  const next = () =>
    attempt(async () => {
      const kept = progress.read();
      void go("puzzle", {
        puzzle: nextPuzzle(wishedFor(await minedPuzzles(), kept, wish), kept.puzzles, puzzle.id),
        wish,
      });
    });

  const task = h("p", { class: "puzzle-task" }, h("b"), " ", h("span"));
  const tools = [tool("flag", "giveUp", () => mode.reveal())];
  if (stage.sitting !== sitting) tools.push(tool("close", "leave", () => go("puzzle", { leave: true })));
  const removals = tools.map((element) => table.addTool(element));
  // A game behind the puzzle gets its own line back.
  const gamesStatus = /** @type {HTMLElement | null} */ (table.element.querySelector(".status > *"));
  /** @type {ReturnType<typeof card> | null} */
  let shown = null;
  /** @param {ReturnType<typeof card> | null} wanted */
  function place(wanted) {
    const hadFocus = frame.hasFocus && !panels.isOpen;
    if (shown || wanted) table.setTray(wanted?.element ?? null);
    // On the card and not on a button, which a repeated Enter would press.
    if (hadFocus && (shown || wanted))
      queueMicrotask(() => (wanted ? wanted.element.focus({ preventScroll: true }) : frame.lead(true)));
    shown = wanted;
  }
  signal.addEventListener("abort", () => {
    for (const remove of removals) remove();
    table.setStatus(stage.signal.aborted ? null : gamesStatus);
    place(null);
  });

  let [status, wasShown] = [mode.status, false];
  sitting.subscribe(() => {
    if (mode.status === status) return;
    status = mode.status;
    if (mode.failure) void attempt(() => Promise.reject(mode.failure));
    wasShown ||= status === "shown";
    // Playing back a solution that has just been shown solves nothing.
    if (status !== "trying" && status !== "judging")
      progress.notePuzzle(puzzle.id, status === "solved" && !wasShown, mode.isTodays);
  }, signal);

  presenter.accompany(
    {
      // Undo stops at the puzzle's own position.
      tap: (tap) =>
        stage.front === sitting && tap.on === "button" && tap.name === "undo" && sitting.view.moves === mode.at,
      amend(scene, t) {
        const inFront = stage.front === sitting && !sitting.cursor.isParked;
        for (const element of tools) {
          set(element, "hidden", !inFront);
          setText(element.children[1], t(`puzzle.tool.${element.dataset.action}`));
        }
        if (inFront) {
          table.setStatus(task);
          scene.canUndo &&= scene.view.moves > mode.at;
          scene.own = mode.player;
          // The card gives the score.
          scene.ribbon = verdict(t, scene.view, shortNames(scene.names));
          if (mode.status !== "trying") scene.prompt = { player: null, line: "", note: "" };
        }
        if (!changed(task, inFront, mode.status, t.lang)) return;
        taskOf(t, mode, wasSolved).forEach((part, index) => setText(task.children[index], part));
        const run = puzzleStreak(progress.read()).now;
        place(inFront && mode.status !== "trying" ? card(t, mode, scene.names, { run, next, more }) : null);
        return inFront ? (shown?.words ?? String(task.textContent)) : undefined;
      },
    },
    signal,
  );
}
