// What if: play a replay's position another way to the end of its round, with the computer's verdict on each step.

import { within } from "../../play/listeners.js";
import { shortNames } from "../../present/names.js";
import { h, set, setText } from "../../ui/dom.js";
import { showPencilCopy } from "../../present/copy.js";
import { Verdict } from "./analysis.js";

/** @param {import("../feature.js").Services} services */
export function whatIf(services) {
  const { stage, presenter, bot, ui } = services;
  const real = stage.shown;
  if (!real || real.view.result) return;
  const { match, view, mode } = real;
  // Before a roll there is nothing to try, so it starts from the roll that the replay goes on with.
  const at = view.moves + Number(match.game.history(view.moves)[0]?.kind === "roll");
  const sitting = showPencilCopy(services, real, { at });
  const copy = sitting.match;
  // In a game that is still being played, the verdict is a hint.
  const advised = Boolean(match.view.result) || mode.allows.hint;
  const asker = match.view.round === view.round && real.seat?.kind === "person" && match.view.toMove;
  if (advised && asker)
    match.countHint(asker);

  const verdict = new Verdict((moves) => sitting.play(moves));
  let asking = new AbortController();
  function ask() {
    asking.abort();
    const { signal } = (asking = within(sitting.signal));
    verdict.wait();
    void ui.notices.attempt(async () => {
      try {
        const analysis = await bot.ask({ kind: "analyse", record: copy.record, count: 3 }, { signal });
        if (!signal.aborted) verdict.take(analysis, copy);
        presenter.draw();
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    });
  }

  const about = h("p", { class: "coach-small" });
  const panel = h("section", { class: "coach what-if" }, advised && verdict.bar, advised && verdict.plays, about);
  if (advised) {
    copy.subscribe(ask);
    ask();
  }
  const isDone = () => copy.view.phase === "roll" || copy.view.phase === "over";
  const rubOut = () => copy.view.moves > at && copy.rewind(at);
  presenter.addLayer(sitting, {
    name: "what-if",
    scene: (scene) => (isDone() ? { ...scene, primary: null } : scene),
    wants({ names }, t) {
      set(panel, "aria-label", t("button.whatIf"));
      setText(about, t(advised ? "whatIf.about" : "whatIf.noAdvice"));
      verdict.show(t, shortNames(names));
      return {
        aside: panel,
        status: isDone() && !copy.view.result ? { line: t("whatIf.done"), note: t("whatIf.done.note") } : undefined,
        actions: [
          { name: "close", label: t("whatIf.close"), icon: "close", run: () => sitting.close() },
          {
            name: "rub-out",
            label: t(isDone() ? "whatIf.again" : "pencil.rubOut"),
            icon: "again",
            main: isDone(),
            run: rubOut,
          },
        ],
      };
    },
  });
}
