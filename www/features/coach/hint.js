// A hint: it speaks in the status line, and marks one step of the coach's play at a time.

import { differenceInWords, named, passInWords, percent, reasonsInWords, whyItMatters } from "../../present/reasons.js";
import { Suggestion, eventsOf, nextInWords, nextTap } from "../../present/suggestion.js";
import { RANK } from "../../table/scene.js";

/** @import { GameEvent, Hint, Why } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { MaybeAction } from "../../present/layers.js" */
/** @import { Scene, Status } from "../../table/scene.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Services } from "../feature.js" */

/** How many of a play's gains "Why?" explains. */
const EXPLAINED = 2;

/** Whether a step has a part in one of its play's gains. @param {GameEvent[]} step @param {Why} why */
const brings = (step, why) =>
  step.some((event) => {
    if (event.kind === "cupcake") return why.kind === "points";
    if (event.kind === "bonus") return why.kind === "bonus" && why.bonus === event.bonus;
    const isThere = "region" in event && "region" in why && event.region === why.region;
    return isThere && event.kind === (why.kind === "leaf" ? "totem" : "write");
  });

/**
 * What the play is for, this step's part in it first. If it gains nothing by itself, that is what it has over the next best.
 * @param {Words} t @param {Hint} hint @param {GameEvent[]} step
 */
export function aimOf(t, { reasons, edge, runnerUp }, step) {
  const now = reasons.filter((why) => brings(step, why));
  const why = reasonsInWords(t, now.length ? now : named(reasons)) || differenceInWords(t, named(edge));
  // What a split brings hangs on the other player's choice.
  const key = step[0]?.kind === "split" ? "coach.expect" : "coach.aim";
  return why ? t(key, { why }) : t(runnerUp ? "hint.any" : "hint.only");
}

/** What "Why?" says, one status line at a tap. @param {Words} t @param {Hint} hint @returns {Status[]} */
export function explanation(t, { chance, reasons, runnerUp, edge, reply }) {
  /** @param {typeof reasonsInWords} inWords @returns {(why: Why) => Status} */
  const told = (inWords) => (why) => ({ line: t("hint.gain", { why: inWords(t, [why]) }), note: whyItMatters(t, why) });
  const own = named(reasons).map(told(reasonsInWords));
  // After its chief gain comes what it has over the next best play.
  const gains = own.toSpliced(1, 0, ...named(edge).slice(0, 1).map(told(differenceInWords)));
  const varied = gains.filter((gain) => gain === gains.find(({ note }) => note === gain.note));
  const isClear = runnerUp && percent(chance) > percent(runnerUp.chance);
  const rival = isClear
    ? t("hint.edge", { percent: percent(runnerUp.chance) })
    : t(runnerUp ? "hint.asGood" : "hint.only");
  return [
    ...varied.slice(0, EXPLAINED),
    { line: t("coach.chance", { percent: percent(chance) }), note: rival },
    ...(reply.length > 1 ? [{ line: t("hint.reply"), note: t("hint.reply.note") }] : []),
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
  const { length: pages } = explanation(services.t, hint);
  /** The line of the explanation that is shown, from 1. */
  let page = 0;
  /** @param {number} shown */
  function explain(shown) {
    page = shown;
    presenter.say("");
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

  /** @param {Words} t @param {Scene} scene */
  function statusOf(t, scene) {
    if (page) return explanation(t, hint)[page - 1];
    const { events } = suggestion;
    if (hint.own && turn.primary?.text === own?.[0]) {
      const chances = { percent: percent(hint.own.chance), best: percent(hint.chance) };
      return { line: t(`grade.${hint.own.grade}`), note: t(hint.own.theme ? "hint.own" : "hint.ownGood", chances) };
    }
    const isPass = events[0].kind === "end" || events[0].kind === "skip";
    const note = (isPass && passInWords(t, hint.passes, scene.view)) || aimOf(t, hint, suggestion.step.events);
    return { line: nextInWords(t, events, scene), note };
  }

  /** @param {Words} t @returns {MaybeAction[]} */
  const actions = (t) => [
    {
      name: "hint",
      label: t(!page ? "hint.why" : page < pages ? "hint.goOn" : "hint.back"),
      icon: !page ? "ask" : page < pages ? "forward" : "hint",
      rank: RANK.high,
      repeats: page > 0,
      run: () => explain((page + 1) % (pages + 1)),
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
      const pencilled = [...(scene.pencilled ?? []), ...(page === pages ? reply : [])];
      const marks = { suggested: page ? events : step.events, pencilled };
      const keepsOwn = hint.own && !hint.own.theme && turn.primary?.text === own?.[0];
      return keepsOwn ? scene : { ...scene, ...marks, next: nextTap(events, scene) };
    },
    wants: (scene, t) => ({ status: { ...statusOf(t, scene), icon: "hint", tone: "advice" }, actions: actions(t) }),
    key({ key }) {
      if (key !== "Escape") return false;
      if (page) explain(0);
      else layer.abort();
      return true;
    },
  });
  const suggestion = new Suggestion(sitting, hint.moves, bot, layer.signal, () => {
    page = 0;
    presenter.draw();
  });
  suggestion.signal.addEventListener("abort", () => layer.abort());
}
