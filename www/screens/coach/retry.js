// Trying a decision again on a copy of the game. The attempt is judged by where it leads.

import { PersonSeat } from "../../play/seats.js";
import { Sitting } from "../../play/sitting.js";
import { percent } from "../../present/reasons.js";
import { eventsOf } from "../../present/suggestion.js";
import { button, h } from "../../ui/dom.js";
import { badge, comparison, isError } from "./cards.js";
import { playRow, refill } from "./play-row.js";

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

  const box = h("section", { class: "coach", "data-coach": "retry" });
  const back = button(t("retry.back"), () => attempt.abort(), { "data-action": "back-to-review" });
  /** @param {string} title @param {(Node | false)[]} rest */
  function say(title, ...rest) {
    refill(box, [h("header", {}, h("h2", {}, title), back), ...rest]);
    box.parentElement?.scrollTo(0, 0);
  }
  const task = t(`retry.task.${kind}`, { percent: percent(decision.chance) });
  /** What the tray says once the attempt is made. */
  let verdict = "";

  function start() {
    verdict = "";
    say(t("review.retry"), h("p", {}, task));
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
    say(
      verdict,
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
    presenter.draw();
  }

  table.setAside(box);
  start();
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
