// Trying a decision again on a copy of the game. The attempt is judged by where it leads.

import { PersonSeat } from "../../play/seats.js";
import { Sitting } from "../../play/sitting.js";
import { percent } from "../../present/reasons.js";
import { eventsOf } from "../../present/suggestion.js";
import { button, h } from "../../ui/dom.js";
import { badge, comparison, isError } from "./cards.js";
import { playRow } from "./play-row.js";

/** @import { Decision, Rating } from "../../../pkg/marabunta.js" */

/**
 * @param {import("./review.js").Host} host @param {Sitting} reviewed @param {Decision} decision
 * @param {AbortSignal} signal Aborts when the review is closed.
 */
export function retry(host, reviewed, decision, signal) {
  const { t, stage, table, presenter } = host;
  const { at, kind } = decision;
  const match = reviewed.match.fork(host.engine, at);
  const { record, view } = match;
  const seats = { red: new PersonSeat(), blue: new PersonSeat() };
  const sitting = new Sitting(match, { name: "retry", seats, allows: { undo: "round", hint: false }, saving: "no" });
  const attempt = stage.tryOut(sitting);
  signal.addEventListener("abort", () => attempt.abort(), { signal: attempt.signal });

  const back = () => button(t("retry.back"), () => attempt.abort(), { "data-action": "back-to-review" });
  const task = t(`retry.task.${kind}`, { percent: percent(decision.chance + decision.cost) });
  /** What the tray says once the attempt is made. */
  let verdict = "";

  function start() {
    verdict = "";
    // The whole table is needed for the attempt, so the task takes only a line.
    table.setAside(null);
    table.setStatus(h("div", { class: "coach-line" }, h("span", {}, task), back()));
    presenter.announce(task);
  }
  function again() {
    match.rewind(at);
    sitting.cursor.release();
    start();
    presenter.lead();
  }

  /** @param {string[]} moves @param {Rating} rating */
  function judge(moves, rating) {
    const [merits, reasons] = comparison(t, rating, view.phase);
    const missed = isError(rating);
    verdict = t(missed ? "retry.missed" : "retry.solved");
    const events = eventsOf(match, moves, at);
    const box = h(
      "section",
      { class: "coach", "data-coach": "retry" },
      h("header", {}, h("h2", {}, verdict), back()),
      h("div", { class: "coach-title" }, badge(t, rating)),
      playRow(t, view, { name: "played", label: t("retry.yours"), events, chance: rating.chance, text: merits }),
      missed &&
        playRow(t, view, {
          name: "best",
          label: t("review.better"),
          events: [],
          chance: rating.chance + rating.cost,
          text: reasons,
        }),
    );
    table.setStatus(null);
    table.setAside(box);
    presenter.draw();
  }

  start();
  attempt.signal.addEventListener("abort", () => table.setStatus(null));
  match.subscribe(({ kind: change }) => {
    const moves = match.game.history(at).map(({ text }) => text);
    if (change !== "moves" || (kind === "turn" && moves.at(-1) !== "end")) return;
    const made = match.view;
    verdict = t("hint.thinking");
    sitting.cursor.park(made.moves);
    void host.attempt(async () => {
      const rating = await host.bot.ask({ kind: "rate", record, moves }, { signal: attempt.signal });
      if (match.view === made) judge(moves, rating);
    });
  }, attempt.signal);
  presenter.accompany(
    {
      amend(scene) {
        scene.canUndo &&= scene.view.moves > at;
        if (!verdict) return;
        scene.prompt = { player: null, line: verdict, note: "" };
        scene.primary = { label: t("retry.again"), ready: true };
      },
      tap(tap) {
        const name = tap.on === "button" && tap.name;
        if (verdict && name === "primary") return (again(), true);
        // Undo stops where the attempt began.
        return name === "undo" && match.view.moves <= at;
      },
      key: ({ key }) => key === "Escape" && (attempt.abort(), true),
    },
    attempt.signal,
  );
}
