// A hint's verdict: one line with the winning chance, and a card with the runner-up, the reply and the player's own split.

import { differenceInWords, percent, reasonsInWords, sentence } from "../../present/reasons.js";
import { eventsOf } from "../../present/suggestion.js";
import { RANK } from "../../table/scene.js";
import { narrate } from "../../table/narrate.js";
import { changed, h } from "../../ui/dom.js";
import { playRow, refill } from "./play-row.js";

/** @import { Hint } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Words } from "../../text/words.js" */

/**
 * @param {import("../feature.js").Services} services @param {Sitting} sitting @param {Hint} hint
 * @param {string[] | undefined} own The split that `hint.own` rates.
 * @param {{ signal: AbortSignal, isShown: () => boolean }} suggestion The verdict comes and goes with it.
 */
export function showVerdict({ presenter }, sitting, hint, own, { signal, isShown }) {
  const { match, turn } = sitting;
  const { view } = match;
  const splitting = view.phase === "split";
  const mine = [...turn.lower];
  const hinted = eventsOf(match, hint.moves);
  const others = {
    runnerUp: eventsOf(match, hint.runnerUp?.moves ?? []),
    reply: eventsOf(match, [...hint.moves, ...hint.reply]).slice(hinted.length),
  };
  const ownEvents = eventsOf(match, own ?? []);
  const card = h("section", { class: "coach", "data-coach": "hint", tabindex: -1 });
  let isOpen = Boolean(hint.own);
  /** The play that is pencilled beside the hint. @type {keyof typeof others | null} */
  let beside = null;

  /** @param {boolean} open */
  function toggle(open) {
    [isOpen, beside] = [open, null];
    presenter.draw();
  }
  /** @param {keyof typeof others} name */
  const pencil = (name) => ({
    name,
    events: others[name],
    pressed: beside === name,
    press: () => ((beside = beside === name ? null : name), presenter.draw()),
  });

  /** @param {Words} t */
  function ownRow(t) {
    if (!hint.own) return null;
    const { chance, grade, reasons } = hint.own;
    const lacks = grade !== "best" && differenceInWords(t, reasons);
    const label = t("hint.own", { grade: t(`grade.${grade}`) });
    const text = lacks ? t("hint.lacks", { why: lacks }) : "";
    return playRow(t, view, {
      name: "own",
      label,
      chance,
      text,
      events: ownEvents,
      press: () => turn.arrange(mine),
      pressed: turn.primary?.text === own?.[0],
    });
  }

  /** @param {Words} t */
  function fillCard(t) {
    const { runnerUp, chance, reasons, edge } = hint;
    const ahead = runnerUp && percent(chance) > percent(runnerUp.chance);
    const over = differenceInWords(t, edge);
    const setOut = {
      press: () => (turn.follow(hint.moves), presenter.draw()),
      pressed: turn.primary?.text === hint.moves[0],
    };
    const reply = others.reply.filter(({ kind }) => kind !== "take" && kind !== "end");
    refill(card, [
      h("header", {}, h("h2", {}, t("hint.title"))),
      ownRow(t),
      playRow(t, view, {
        name: "best",
        label: t(splitting ? "hint.split" : "hint.best"),
        events: hinted,
        chance,
        text: sentence(t, reasonsInWords(t, reasons, splitting)),
        ...(splitting && setOut),
      }),
      runnerUp &&
        playRow(t, view, {
          ...(splitting ? { name: "runnerUp", events: others.runnerUp } : pencil("runnerUp")),
          label: t("hint.runnerUp"),
          chance: runnerUp.chance,
          text: !ahead ? t("hint.asGood") : over && t(splitting ? "hint.lacks" : "hint.edge", { why: over }),
        }),
      others.reply.length > 0 &&
        playRow(t, view, {
          ...pencil("reply"),
          label: t("hint.reply"),
          text: narrate(t, presenter.names, reply, view),
        }),
      h("p", { class: "coach-small" }, t(splitting ? "hint.tapSplit" : "hint.tapPlay")),
    ]);
  }

  presenter.addLayer(
    sitting,
    {
      name: "verdict",
      when: isShown,
      scene: (scene) => (beside ? { ...scene, pencilled: others[beside] } : scene),
      wants(_, t) {
        const note = t("coach.chance", { percent: percent(hint.chance) });
        if (!isOpen)
          return {
            actions: [
              { name: "more", label: t("hint.more"), note, icon: "ask", rank: RANK.high, run: () => toggle(true) },
            ],
          };
        if (changed(card, t.lang, beside, splitting && turn.primary?.text)) fillCard(t);
        return {
          aside: card,
          focus: card,
          actions: [{ name: "close", label: t("coach.close"), icon: "close", run: () => toggle(false) }],
        };
      },
    },
    signal,
  );
}
