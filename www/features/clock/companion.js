// The clock of a game at one device, and its pause.

import { Timekeeper } from "./local-clock.js";
import { icon } from "../../table/icons.js";
import { nothingLit } from "../../table/scene.js";
import { h, set, setText } from "../../ui/dom.js";
import { CLOCK_STYLES, showClocks } from "../../widgets/clock-faces.js";

export const needs = /** @type {const} */ (["stage", "table", "time", "presenter", "autosave"]);
export const styles = [CLOCK_STYLES];

/** @param {import("../feature.js").Needs<typeof needs>} host @param {import("../../play/sitting.js").Sitting} sitting @param {AbortSignal} signal */
export function companion(host, sitting, signal) {
  const { stage, table, time, presenter, autosave } = host;
  const show = showClocks(host, signal);
  const keeper = new Timekeeper(sitting, time, signal, () => (show(keeper.reading), presenter.draw()));
  show(keeper.reading);

  // Nobody loses on time at a table that they cannot see.
  const pauseUnseen = () => (keeper.pause(), autosave.flush());
  const sight = new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting || pauseUnseen());
  sight.observe(table.element);
  document.addEventListener("visibilitychange", () => document.hidden && pauseUnseen(), { signal });
  addEventListener("pagehide", pauseUnseen, { signal });
  stage.turnedAway.add(pauseUnseen, signal);

  const label = h("span");
  const pause = () => (presenter.say(""), keeper.pause(), presenter.lead());
  const tool = h("button", { type: "button", "data-action": "pause", onclick: pause }, icon("clock"), label);
  const removeTool = table.addTool(tool);
  signal.addEventListener("abort", () => (sight.disconnect(), removeTool()));

  const isWaiting = () => keeper.paused && stage.front === sitting && !sitting.cursor.isParked;
  presenter.accompany(
    {
      amend(scene, t) {
        setText(label, t("clock.pause"));
        set(tool, "hidden", !keeper.canPause || stage.front !== sitting);
        if (!isWaiting()) return;
        Object.assign(scene, { active: false, lit: nothingLit(), next: null, canUndo: false, canHint: false });
        scene.prompt = { player: null, line: t("clock.paused"), note: t("clock.paused.note") };
        scene.primary = { label: t("clock.resume"), ready: true };
      },
      tap(tap) {
        if (!isWaiting()) return false;
        if (tap.on === "button" && tap.name === "primary") keeper.resume();
        return true;
      },
    },
    signal,
  );
}
