// A hint: it speaks in the status line, and marks one step of the coach's play at a time.

import { differenceInWords, named, passInWords, percent, reasonsInWords, whyItMatters } from "../../present/reasons.js";
import { Suggestion, eventsOf, nextInWords, nextTap } from "../../present/suggestion.js";
import { withIcons } from "../../table/region-icons.js";
import { RANK } from "../../table/scene.js";
import { changed, h } from "../../ui/dom.js";

/** @import { Hint } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { MaybeAction } from "../../present/layers.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Services } from "../feature.js" */

/** How many reasons "Why?" explains. */
const EXPLAINED = 2;

/** What the play is for. If it gains nothing by itself, that is what it has over the next best. @param {Words} t @param {Hint} hint */
export function aimOf(t, { reasons, edge, runnerUp }) {
  const why = reasonsInWords(t, named(reasons)) || differenceInWords(t, named(edge));
  return why ? t("coach.aim", { why }) : t(runnerUp ? "hint.any" : "hint.only");
}

/** @param {Words} t @param {Hint} hint */
function explanation(t, { chance, reasons, runnerUp, edge, reply }) {
  const chief = named(reasons).slice(0, EXPLAINED);
  const gains = chief.map((why) => {
    const words = withIcons(t, t("hint.gain", { why: reasonsInWords(t, [why]) }));
    return h("p", {}, h("b", {}, ...words), " ", whyItMatters(t, why));
  });
  const isClear = runnerUp && percent(chance) > percent(runnerUp.chance);
  const rival = isClear
    ? t("hint.edge", { percent: percent(runnerUp.chance), why: differenceInWords(t, edge.slice(0, 1)) })
    : t(runnerUp ? "hint.asGood" : "hint.only");
  return [
    h("h2", {}, t("hint.title", { percent: percent(chance) })),
    ...gains,
    h("p", { class: "coach-small" }, ...withIcons(t, rival), " ", reply.length > 1 && t("hint.reply")),
  ];
}

/** Asks the coach, and says so until it answers or fails. @param {Services} services @param {Sitting} sitting @param {string[]} [own] */
function ask({ stage, presenter, bot }, sitting, own) {
  const asking = presenter.addLayer(sitting, {
    name: "thinking",
    wants: (_, t) => ({ status: { icon: "hint", tone: "advice", line: t("coach.thinking") } }),
  });
  // Any move, or a look at another position, calls the question off.
  stage.subscribe(
    ({ kind }) => ["moves", "rewind", "cursor", "raised"].includes(kind) && asking.abort(),
    asking.signal,
  );
  presenter.say("");
  const job = /** @type {const} */ ({ kind: "hint", record: sitting.match.record, own });
  return bot.ask(job, { signal: asking.signal }).finally(() => asking.abort());
}

/** @param {Services} services @param {Sitting} sitting A person is to decide in it. */
export async function showHint(services, sitting) {
  const { presenter, bot, ui } = services;
  if (presenter.findLayer(sitting, "thinking")) return;
  const { match, turn } = sitting;
  const isSplit = match.view.phase === "split";
  const own = isSplit && !turn.untouched && turn.primary ? [turn.primary.text] : undefined;
  const hint = await ask(services, sitting, own);
  match.countHint(match.view.toMove ?? "red");
  if (isSplit && turn.untouched) turn.follow(hint.moves);

  const whole = eventsOf(match, hint.moves);
  const reply = eventsOf(match, [...hint.moves, ...hint.reply]).slice(whole.length);
  const card = h("section", { class: "coach-card", "data-coach": "why" });
  let explains = false;
  /** @param {boolean} shown */
  function explain(shown) {
    explains = shown;
    presenter.draw();
  }
  function playStep() {
    if (suggestion.view?.moves !== match.view.moves) return;
    ui.guard.noteMove();
    sitting.play(suggestion.step.moves);
  }
  function setOut() {
    turn.follow(hint.moves);
    presenter.draw();
  }

  /** @param {Words} t @param {import("../../table/scene.js").Scene} scene */
  function statusOf(t, scene) {
    const { events } = suggestion;
    if (hint.own && turn.primary?.text === own?.[0]) {
      const chances = { percent: percent(hint.own.chance), best: percent(hint.chance) };
      return { line: t(`grade.${hint.own.grade}`), note: t(hint.own.theme ? "hint.own" : "hint.ownGood", chances) };
    }
    const isPass = events[0].kind === "end" || events[0].kind === "skip";
    const note = (isPass && passInWords(t, hint.passes, scene.view)) || aimOf(t, hint);
    return { line: nextInWords(t, events, scene), note };
  }

  /** @param {Words} t @returns {MaybeAction[]} */
  const actions = (t) => [
    {
      name: "hint",
      label: t("hint.why"),
      icon: "ask",
      rank: RANK.high,
      checked: explains,
      run: () => explain(!explains),
    },
    !isSplit && { name: "play-hint", label: t("hint.play"), main: true, repeats: true, run: playStep },
    isSplit &&
      turn.primary?.text !== hint.moves[0] && {
        name: "play-hint",
        label: t("hint.setOut"),
        icon: "swap",
        rank: RANK.high,
        run: setOut,
      },
    { name: "hide-hint", label: t("hint.hide"), icon: "close", rank: RANK.rare, run: () => layer.abort() },
  ];

  const layer = presenter.addLayer(sitting, {
    name: "hint",
    when: () => sitting.active && suggestion.events.length > 0,
    scene(scene) {
      const { events, step } = suggestion;
      const marks = explains
        ? { suggested: events, pencilled: [...(scene.pencilled ?? []), ...reply] }
        : { suggested: step.events };
      const keepsOwn = hint.own && !hint.own.theme && turn.primary?.text === own?.[0];
      return keepsOwn ? scene : { ...scene, ...marks, next: nextTap(events, scene) };
    },
    wants(scene, t) {
      if (changed(card, t)) card.replaceChildren(...explanation(t, hint));
      return {
        status: { ...statusOf(t, scene), icon: "hint", tone: "advice" },
        aside: explains ? card : undefined,
        actions: actions(t),
      };
    },
    key({ key }) {
      if (key !== "Escape") return false;
      if (explains) explain(false);
      else layer.abort();
      return true;
    },
  });
  // The card may lie over the next step, so a move puts it away.
  const suggestion = new Suggestion(sitting, hint.moves, bot, layer.signal, () => explain(false));
  suggestion.signal.addEventListener("abort", () => layer.abort());
}
