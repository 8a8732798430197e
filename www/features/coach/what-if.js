// What if: play a position another way to the end of its round, with the chances to win after each step.

import { within } from "../../play/listeners.js";
import { showPencilCopy } from "../../present/copy.js";
import { percent } from "../../present/reasons.js";
import { RANK } from "../../table/scene.js";
import { showHint } from "./hint.js";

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
  const isAdvised = Boolean(match.view.result) || mode.allows.hint;
  if (isAdvised && match.view.round === view.round && real.seat?.kind === "person")
    match.countHint(match.view.toMove ?? "red");

  /** Red's chance in percent, once it is worked out. @type {number | undefined} */
  let red;
  let asking = new AbortController();
  async function ask() {
    asking.abort();
    asking = within(sitting.signal);
    red = undefined;
    const { chances } = await bot.ask({ kind: "analyse", record: copy.record, count: 0 }, { signal: asking.signal });
    red = percent(chances.red);
    presenter.draw();
  }
  if (isAdvised) {
    copy.subscribe(({ kind }) => kind !== "details" && ui.notices.attempt(ask));
    void ui.notices.attempt(ask);
  }

  const isDone = () => copy.view.phase === "roll" || copy.view.phase === "over";
  const hint = () => ui.notices.attempt(() => showHint(services, sitting));
  presenter.addLayer(sitting, {
    name: "what-if",
    scene: (scene) => (isDone() ? { ...scene, primary: null } : scene),
    wants({ called, prompt }, t) {
      const chances =
        red === undefined
          ? t("coach.thinking")
          : t("whatIf.chances", { ...called, redChance: red, blueChance: 100 - red });
      const line = isDone() && !copy.view.result ? t("whatIf.done") : prompt.line;
      return {
        status: { ...prompt, line, note: isAdvised ? chances : t("whatIf.noAdvice") },
        actions: [
          { name: "close", label: t("whatIf.close"), icon: "close", run: () => sitting.close() },
          isAdvised &&
            !isDone() && {
              name: "hint",
              label: t("button.hint"),
              icon: "hint",
              rank: sitting.canUndo ? RANK.usual : RANK.high,
              run: hint,
            },
          copy.view.moves > at && {
            name: "again",
            label: t("whatIf.again"),
            icon: "again",
            main: isDone(),
            run: () => copy.rewind(at),
          },
        ],
      };
    },
  });
}
