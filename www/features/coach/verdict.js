// A hint's verdict: one line with the winning chance, and a card with the runner-up, the reply and the player's own split.

import { differenceInWords, percent, reasonsInWords, sentence } from "../../present/reasons.js";
import { eventsOf } from "../../present/suggestion.js";
import { narrate } from "../../table/narrate.js";
import { button, changed, h } from "../../ui/dom.js";
import { iconButton, playRow, refill } from "./play-row.js";

/** @import { Hint } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Words } from "../../text/words.js" */

/**
 * @param {import("./hint.js").Host} host @param {Sitting} sitting @param {Hint} hint
 * @param {string[] | undefined} own The split that `hint.own` rates.
 * @param {{ signal: AbortSignal, isShown: () => boolean }} suggestion The verdict comes and goes with it.
 */
export function showVerdict({ presenter, table }, { match, turn }, hint, own, { signal, isShown }) {
  const { view } = match;
  const splitting = view.phase === "split";
  const mine = [...turn.lower];
  const hinted = eventsOf(match, hint.moves);
  const others = {
    runnerUp: eventsOf(match, hint.runnerUp?.moves ?? []),
    reply: eventsOf(match, [...hint.moves, ...hint.reply]).slice(hinted.length),
  };
  const ownEvents = eventsOf(match, own ?? []);
  const line = h("div", { class: "coach-line passing" });
  const card = h("section", { class: "coach", "data-coach": "hint" });
  let isOpen = Boolean(hint.own);
  /** The play that is pencilled beside the hint. @type {keyof typeof others | null} */
  let beside = null;
  /** @type {HTMLElement | null} */
  let placed = null;

  /** @param {HTMLElement | null} element */
  function place(element) {
    if (element === placed) return;
    if (line === element || line === placed) table.setStatus(element === line ? line : null);
    if (card === element || card === placed) table.setAside(element === card ? card : null);
    placed = element;
    card.parentElement?.scrollTo(0, 0);
  }
  /** @param {boolean} open */
  function toggle(open) {
    [isOpen, beside] = [open, null];
    presenter.draw();
    presenter.flush();
    placed?.querySelector("button")?.focus();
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
      h(
        "header",
        {},
        h("h2", {}, t("hint.title")),
        iconButton("close", t("coach.close"), "less", () => toggle(false)),
      ),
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

  signal.addEventListener("abort", () => place(null));
  presenter.accompany(
    {
      amend(scene, t) {
        if (!isShown()) return place(null);
        if (changed(line, t.lang)) {
          const more = button(t("hint.more"), () => toggle(true), { "data-action": "more" });
          refill(line, [h("span", {}, t("hint.chance", { percent: percent(hint.chance) })), more]);
        }
        if (isOpen && changed(card, t.lang, beside, splitting && turn.primary?.text)) fillCard(t);
        place(isOpen ? card : line);
        if (beside) scene.pencilled = others[beside];
      },
      key: ({ key }) => key === "Escape" && placed === card && (toggle(false), true),
    },
    signal,
  );
}
