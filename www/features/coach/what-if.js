// What if: play a replay's position another way to the end of its round, with the computer's verdict on each step.

import { within } from "../../play/listeners.js";
import { shortNames } from "../../present/names.js";
import { icon } from "../../table/icons.js";
import { button, caption, h, set, setText } from "../../ui/dom.js";
import { showCopy } from "../../present/copy.js";
import { Verdict } from "./analysis.js";

export const needs = /** @type {const} */ (["engine", "stage", "presenter", "table", "guard", "bot", "attempt"]);
export const styles = [new URL("../pencil/pencil.css", import.meta.url), new URL("./coach.css", import.meta.url)];

/** @param {import("../feature.js").Needs<typeof needs>} host */
export function run(host) {
  const { stage, presenter, table, bot, attempt } = host;
  const real = stage.sitting;
  if (!real || real.view.result) return;
  const { match, view, mode } = real;
  // Before a roll there is nothing to try, so it starts from the roll that the replay goes on with.
  const at = view.moves + Number(match.game.history(view.moves)[0]?.kind === "roll");
  const { sitting, stay } = showCopy(host, match, at);
  const copy = sitting.match;
  // In a game that is still being played, the verdict is a hint.
  const advised = Boolean(match.view.result) || mode.allows.hint;
  const asker = match.view.round === view.round && real.seat?.offer && match.view.toMove;
  if (advised && asker)
    match.annotate("hints", { ...match.meta.hints, [asker]: (Number(match.meta.hints?.[asker]) || 0) + 1 });

  const verdict = new Verdict((moves) => sitting.offer(moves));
  let asking = new AbortController();
  function ask() {
    asking.abort();
    const { signal } = (asking = within(stay.signal));
    verdict.wait();
    void attempt(async () => {
      try {
        const analysis = await bot.ask({ kind: "analyse", record: copy.record, count: 3 }, { signal });
        if (!signal.aborted) verdict.take(analysis, copy);
        presenter.draw();
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    });
  }

  const [title, about] = [h("h2"), h("p", { class: advised ? "about" : "" })];
  const rubOut = button("", () => copy.view.moves > at && copy.rewind(at), { "data-action": "rub-out" });
  const close = button("", () => stay.abort(), { class: "button leave", "data-action": "leave-pencil" });
  close.append(icon("close"));
  const row = h("div", { class: "row" }, advised && verdict.bar, rubOut, close);
  const panel = h("section", { class: "pencil what-if" }, title, about, row, advised && verdict.plays);
  table.setAside(panel);
  stay.signal.addEventListener("abort", () => table.setAside(null));
  real.subscribe(({ kind }) => kind === "cursor" && stay.abort(), stay.signal);
  if (advised) {
    sitting.subscribe(({ kind }) => (kind === "moves" || kind === "rewind") && ask(), stay.signal);
    ask();
  }
  presenter.accompany(
    {
      amend(scene, t) {
        set(panel, "aria-label", t("button.whatIf"));
        setText(title, t("button.whatIf"));
        setText(about, t(advised ? "whatIf.about" : "whatIf.noAdvice"));
        setText(rubOut, t("pencil.rubOut"));
        caption(close, t("whatIf.close"));
        verdict.show(t, shortNames(scene.names));
        if (!isDone()) return;
        scene.primary = { label: t("whatIf.again"), ready: true };
        if (!copy.view.result) scene.prompt = { player: null, line: t("whatIf.done"), note: t("whatIf.done.note") };
      },
      tap(tap) {
        if (!isDone() || tap.on !== "button" || tap.name !== "primary") return false;
        copy.rewind(at);
        return true;
      },
    },
    stay.signal,
  );

  function isDone() {
    return copy.view.phase === "roll" || copy.view.phase === "over";
  }
}
