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
/** @import { Services } from "../feature.js" */

/** @param {Scene} scene @param {GameEvent[]} played @param {GameEvent[]} best */
function marking(scene, played, best) {
  const first = best.at(0) ?? played.at(0);
  const lower = first?.kind === "split" ? new Set(first.withTile) : lowerBand(scene.view);
  return { ...scene, pencilled: played, suggested: best, lower };
}

/**
 * "Play on from here" at a mistake opens another game, in which the better play stays marked.
 * @param {Services} services @param {Sitting} sitting @param {() => Decision | undefined} marked @param {AbortSignal} signal
 */
function carryMarks(services, { match }, marked, signal) {
  const { stage } = services;
  const start = (/** @type {string} */ record, /** @type {number} */ moves) => {
    const game = JSON.parse(record);
    return JSON.stringify([game.setup, game.moves.slice(0, moves)]);
  };
  const { record } = match;
  signal.addEventListener("abort", () => {
    const decision = marked();
    queueMicrotask(() => {
      const next = stage.main;
      if (!decision || !next?.canHint || start(next.match.record, Infinity) !== start(record, decision.at)) return;
      if (decision.kind === "split") next.turn.follow(decision.best);
      suggest(services, next, decision.best);
    });
  });
}

/**
 * @param {Services} services @param {Sitting} sitting @param {ReviewReport} report
 * @param {{ box: HTMLElement, signal: AbortSignal }} place
 */
export function showFindings(services, sitting, report, { box, signal }) {
  const { presenter } = services;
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
      button(t("review.retry"), () => decision && retry(services, sitting, decision), {
        class: "button gold",
        "data-action": "retry",
        disabled: !improvable,
      }),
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

  carryMarks(services, sitting, () => marked, signal);
  presenter.addLayer(
    sitting,
    {
      name: "findings",
      scene(scene, t) {
        const decision = /** @type {Decision | undefined} */ (decisions[current()]);
        marked = undefined;
        if (decision?.at !== scene.view.moves) return scene;
        const [played, best] = playsOf(decision).map((moves) => eventsOf(match, moves, decision.at));
        if (best.length) marked = decision;
        const prompt = promptOf(t, decision, scene.view.phase);
        return { ...marking(scene, only === "best" ? [] : played, only === "played" ? [] : best), prompt };
      },
      wants({ names }, t) {
        const index = current();
        const decision = /** @type {Decision | undefined} */ (decisions[index]);
        if (changed(bar, t.lang, index)) fillBar(t, decision);
        timeline.show(t, names, index);
        if (changed(card, t.lang, index, only, names.red, names.blue))
          refill(card, decision ? cardOf(t, decision) : summaryCard(t, names, match.bots, report));
      },
    },
    signal,
  );
  presenter.flush();
  if (hadFocus) bar.querySelector("button")?.focus();
}
