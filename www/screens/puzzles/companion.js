// The visible half of a puzzle: its task, the verdict, and the ways on.

import { nextPuzzle } from "../../play/puzzles.js";
import { streak } from "../../play/rating.js";
import { inOrder } from "../../storage/progress-form.js";
import { SavedProgress } from "../../storage/progress.js";
import { joined } from "../../table/describe.js";
import { icon } from "../../table/icons.js";
import { button, h, set, setText } from "../../ui/dom.js";
import { minedPuzzles, wishedFor } from "./shelf.js";
import { verdictInWords } from "./verdict.js";

/** @import { PuzzleMode } from "../../modes/puzzle.js" */

export const needs = /** @type {const} */ (["store", "time", "stage", "presenter", "table", "frame", "go", "attempt"]);
export const words = "puzzles";
export const styles = [new URL("./puzzle.css", import.meta.url)];

/** @param {Parameters<typeof icon>[0]} name @param {string} action @param {() => unknown} onclick */
const iconButton = (name, action, onclick) =>
  h("button", { type: "button", class: "button", "data-action": action, onclick }, icon(name), h("span"));

/** @param {import("../host.js").Needs<typeof needs>} host @param {import("../../play/sitting.js").Sitting} sitting @param {AbortSignal} signal */
export function companion({ store, time, stage, presenter, table, frame, go, attempt }, sitting, signal) {
  const mode = /** @type {PuzzleMode} */ (sitting.mode);
  const { puzzle, isTodays, wish } = mode;
  const progress = new SavedProgress(store, time.now);
  const next = () =>
    attempt(async () => {
      const kept = progress.read();
      go("puzzle", { puzzle: nextPuzzle(wishedFor(await minedPuzzles(), kept, wish), kept.puzzles, puzzle.id), wish });
    });

  const task = h("p", { class: "puzzle-task" }, h("b"), " ", h("span"));
  const [heading, text, run] = [h("h3"), h("p"), h("p", { class: "puzzle-run" })];
  const verdict = h("section", { class: "puzzle-verdict" }, heading, text, run);
  const buttons = {
    retry: button("", () => mode.retry(), { "data-action": "retry" }),
    solution: button("", () => mode.reveal(), { "data-action": "solution" }),
    next: button("", next, { "data-action": "next" }),
    more: button("", () => go("puzzles", { wish }), { "data-action": "puzzles" }),
  };
  const controls = h("div", { class: "puzzle-controls" }, ...Object.values(buttons));
  const tools = {
    giveUp: iconButton("flag", "give-up", () => mode.reveal()),
    list: iconButton("puzzle", "puzzles", () => go("puzzles", { wish })),
  };
  const removals = Object.values(tools).map((tool) => table.addTool(tool));
  signal.addEventListener("abort", () => {
    for (const remove of removals) remove();
    table.setStatus(null);
    table.setAside(null);
    table.setControls(null);
  });

  let [status, firstTries, wasShown] = [mode.status, 0, false];
  sitting.subscribe(() => {
    if (mode.status === status) return;
    status = mode.status;
    const { failure } = mode;
    if (failure) void attempt(() => Promise.reject(failure));
    wasShown ||= status === "shown";
    if (mode.verdict && status !== "judging") {
      // Playing back a solution that has just been shown solves nothing.
      progress.notePuzzle(puzzle.id, status === "solved" && !wasShown, isTodays);
      firstTries = streak(inOrder(progress.read().puzzles).map(({ first }) => first)).now;
    }
    const hadFocus = frame.hasFocus;
    presenter.draw();
    presenter.flush();
    if (status === "trying") frame.lead(hadFocus);
    else if (hadFocus) (status === "failed" ? buttons.retry : buttons.next).focus({ preventScroll: true });
  }, signal);

  let said = "";
  presenter.accompany(
    {
      // Undo stops at the puzzle's own position.
      tap: (tap) =>
        stage.front === sitting && tap.on === "button" && tap.name === "undo" && sitting.view.moves === mode.at,
      amend(scene, t) {
        const inFront = stage.front === sitting && !sitting.cursor.isParked;
        const answered = mode.status !== "trying";
        for (const tool of Object.values(tools)) tool.hidden = !inFront;
        if (!inFront) return;
        const title = isTodays
          ? t("puzzle.todays")
          : puzzle.difficulty
            ? t(`puzzle.title.${puzzle.difficulty}`)
            : t("puzzle.title.own");
        setText(task.children[0], `${title}:`);
        setText(task.children[1], t(`puzzle.task.${puzzle.kind}`, { side: t(`puzzle.side.${mode.player}`) }));
        for (const [name, tool] of Object.entries(tools)) setText(tool.children[1], t(`puzzle.${name}`));
        for (const [name, control] of Object.entries(buttons)) setText(control, t(`puzzle.${name}`));
        set(buttons.retry, "class", mode.status === "failed" ? "button primary" : "button");
        set(buttons.next, "class", mode.status === "failed" ? "button" : "button primary");
        table.setStatus(task);
        table.setControls(answered ? controls : null);
        table.setAside(answered && mode.verdict ? verdict : null);
        scene.canUndo &&= scene.view.moves > mode.at;
        scene.own = mode.player;
        if (answered) {
          set(verdict, "data-status", mode.status);
          setText(heading, t(`puzzle.status.${mode.status}`));
          setText(text, mode.verdict ? verdictInWords(t, mode, mode.verdict, scene.names).join(" ") : "");
          setText(run, mode.status === "solved" && firstTries > 1 ? t("puzzle.run", { count: firstTries }) : "");
          scene.prompt = {
            player: null,
            line: t(`puzzle.line.${mode.status === "judging" || mode.status === "shown" ? mode.status : "played"}`),
            note: "",
          };
        }
        const words = answered ? joined([heading.textContent, text.textContent]) : (task.textContent ?? "");
        return words === said ? undefined : (said = words);
      },
    },
    signal,
  );
}
