// A finished review beside the viewer. It follows the cursor, and marks each decision with its better play.

import { lowerBand } from "../../play/turn.js";
import { eventsOf, suggest } from "../../present/suggestion.js";
import { button, changed, h, set } from "../../ui/dom.js";
import { decisionCard, isError, playsOf, promptOf, summaryCard } from "./cards.js";
import { iconButton, refill } from "./play-row.js";
import { retry } from "./retry.js";
import { Timeline } from "./timeline.js";

/** @import { Decision, GameEvent, ReviewReport } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Scene } from "../../table/scene.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Host } from "./review.js" */

/** @param {Scene} scene @param {GameEvent[]} played @param {GameEvent[]} best */
function mark(scene, played, best) {
  const first = best.at(0) ?? played.at(0);
  Object.assign(scene, { pencilled: played, suggested: best });
  scene.lower = first?.kind === "split" ? new Set(first.withTile) : lowerBand(scene.view);
}

/**
 * "Play on from here" at a mistake opens another game, in which the better play stays marked.
 * @param {Host} host @param {Sitting} sitting @param {() => Decision | undefined} marked @param {AbortSignal} signal
 */
function carryMarks(host, { match }, marked, signal) {
  const { stage } = host;
  const start = (/** @type {string} */ record, /** @type {number} */ moves) => {
    const game = JSON.parse(record);
    return JSON.stringify([game.setup, game.moves.slice(0, moves)]);
  };
  const { record } = match;
  signal.addEventListener("abort", () => {
    const decision = marked();
    queueMicrotask(() => {
      const next = stage.sitting;
      if (!decision || !next?.canHint || start(next.match.record, Infinity) !== start(record, decision.at)) return;
      if (decision.kind === "split") next.turn.follow(decision.best);
      suggest(host, next, decision.best);
    });
  });
}

/**
 * @param {Host} host @param {Sitting} sitting @param {ReviewReport} report
 * @param {{ box: HTMLElement, close: () => void, signal: AbortSignal }} place
 */
export function showFindings(host, sitting, report, { box, close, signal }) {
  const { stage, presenter } = host;
  const { match, cursor } = sitting;
  const { decisions } = report;
  const people = decisions.filter(({ player }) => !match.bots[player]);
  const errors = (people.length ? people : decisions).filter(isError);
  /** The one play that is shown, if not both. @type {"played" | "best" | null} */
  let only = null;
  /** @type {Decision | undefined} */
  let marked;

  /** The place in `decisions` of the last one before the cursor, or -1 for the summary, which is at both ends. */
  const current = () =>
    cursor.view.moves === match.view.moves ? -1 : decisions.findLastIndex(({ at }) => at <= cursor.view.moves);
  /** @param {number} index */
  function visit(index) {
    only = null;
    cursor.park(decisions[index]?.at ?? match.view.moves);
    box.parentElement?.scrollTo(0, 0);
  }
  const nextError = () =>
    visit(decisions.indexOf(errors.find((error) => decisions.indexOf(error) > current()) ?? errors[0]));

  const timeline = new Timeline(report, visit);
  const bar = h("header");
  const card = h("div", { class: "coach-card" });
  const hadFocus = box.matches(":focus-within");
  box.replaceChildren(bar, timeline.chart, card, timeline.rounds);

  /** @param {Words} t @param {Decision | undefined} decision */
  function fillBar(t, decision) {
    const improvable = decision && playsOf(decision)[1].length > 0;
    set(box, "aria-label", t("review.title"));
    refill(bar, [
      iconButton("back", t("review.previous"), "previous", () =>
        visit((current() < 0 ? decisions.length : current()) - 1),
      ),
      iconButton("forward", t("review.next"), "next", () => visit(current() + 1)),
      button(t("review.nextError"), nextError, {
        class: "button primary",
        "data-action": "next-error",
        disabled: !errors.length,
      }),
      button(t("review.retry"), () => decision && retry(host, sitting, decision, signal), {
        class: "button gold",
        "data-action": "retry",
        disabled: !improvable,
      }),
      iconButton("close", t("review.close"), "close-review", close),
    ]);
  }

  /** @param {Words} t @param {Decision} decision */
  const cardOf = (t, decision) =>
    decisionCard(t, presenter.names, match, decision, {
      only,
      show(play) {
        only = only === play ? null : play;
        cursor.park(decision.at);
      },
    });

  carryMarks(host, sitting, () => marked, signal);
  presenter.accompany(
    {
      amend(scene, t) {
        if (stage.front !== sitting) return;
        const index = current();
        const decision = /** @type {Decision | undefined} */ (decisions[index]);
        if (changed(bar, t.lang, index)) fillBar(t, decision);
        timeline.show(t, scene.names, index);
        const isNew = changed(card, t.lang, index, only, scene.names.red, scene.names.blue);
        if (isNew) refill(card, decision ? cardOf(t, decision) : summaryCard(t, scene.names, match.bots, report));
        marked = undefined;
        if (decision?.at === scene.view.moves) {
          const [played, best] = playsOf(decision).map((moves) => eventsOf(match, moves, decision.at));
          mark(scene, only === "best" ? [] : played, only === "played" ? [] : best);
          if (best.length) marked = decision;
          scene.prompt = promptOf(t, decision, scene.view.phase);
          return isNew ? scene.prompt.note : undefined;
        }
      },
    },
    signal,
  );
  presenter.flush();
  if (hadFocus) bar.querySelector("button")?.focus();
}
