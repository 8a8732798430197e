// The Pencil button, which is in the tray while a person here splits or chooses.

import { icon } from "../../table/icons.js";
import { h, set, setText } from "../../ui/dom.js";

export const needs = /** @type {const} */ (["stage", "table", "presenter", "go"]);

/** @param {import("../feature.js").Needs<typeof needs>} host @param {import("../../play/sitting.js").Sitting} sitting @param {AbortSignal} signal */
export function companion({ stage, table, presenter, go }, sitting, signal) {
  const label = h("span");
  const onclick = () => go("pencil");
  const tool = h("button", { type: "button", hidden: true, "data-action": "pencil", onclick }, icon("pen"), label);
  signal.addEventListener("abort", table.addTool(tool));
  presenter.accompany(
    {
      amend(scene, t) {
        setText(label, t("button.pencil"));
        const isDue = stage.front === sitting && ["split", "choose"].includes(scene.view.phase);
        // A later companion, such as a pause, may still take the turn away.
        queueMicrotask(() => set(tool, "hidden", !(isDue && scene.active)));
      },
    },
    signal,
  );
}
