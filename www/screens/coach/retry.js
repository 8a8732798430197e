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
 * @param {import("../review.js").Host} host @param {Sitting} reviewed @param {Decision} decision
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
  // This sends the viewer away, so that the tray's own buttons come back.
  reviewed.cursor.release();

  function leave() {
    attempt.abort();
    host.go("viewer", { at, closes: true });
  }
  const back = () => button(t("retry.back"), leave, { "data-action": "back-to-review" });
  const box = h("section", { class: "coach", "data-coach": "retry" });
  /** @param {...(Node | false)} children */
  const say = (...children) =>
    box.replaceChildren(
      h("header", {}, h("h2", {}, t("review.retry")), back()),
      ...children.filter((child) => child !== false),
    );
  const task = t(`retry.task.${kind}`, { percent: percent(decision.chance) });
  /** What the tray says once the attempt is made. */
  let verdict = "";

  function start() {
    verdict = "";
    table.setControls(null);
    say(h("p", {}, task));
    presenter.announce(task);
  }
  function again() {
    match.rewind(at);
    sitting.cursor.release();
    start();
  }

  /** @param {string[]} moves @param {Rating} rating */
  function judge(moves, rating) {
    const [merits, reasons] = comparison(t, rating, view.phase);
    const missed = isError(rating);
    verdict = t(missed ? "retry.missed" : "retry.solved");
    const events = eventsOf(match, moves, at);
    say(
      h("div", { class: "coach-title" }, h("h2", {}, verdict), badge(t, rating)),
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
    presenter.draw();
  }

  table.setAside(box);
  start();
  attempt.signal.addEventListener("abort", () => verdict && table.setControls(null));
  match.subscribe(({ kind: change }) => {
    const moves = match.game.history(at).map(({ text }) => text);
    if (change !== "moves" || (kind === "turn" && moves.at(-1) !== "end")) return;
    const made = match.view;
    verdict = t("hint.thinking");
    sitting.cursor.park(made.moves);
    const more = button(t("retry.again"), again, { class: "button primary", "data-action": "again" });
    table.setControls(h("div", { class: "coach-controls" }, more, back()));
    void host.attempt(async () => {
      const rating = await host.bot.ask({ kind: "rate", record, moves }, { signal: attempt.signal });
      if (match.view === made) judge(moves, rating);
    });
  }, attempt.signal);
  presenter.accompany(
    {
      amend(scene) {
        scene.canUndo &&= scene.view.moves > at;
        if (verdict) scene.prompt = { player: null, line: verdict, note: "" };
      },
      // Undo stops where the attempt began.
      tap: (tap) => tap.on === "button" && tap.name === "undo" && match.view.moves <= at,
      key: ({ key }) => key === "Escape" && (leave(), true),
    },
    attempt.signal,
  );
}
