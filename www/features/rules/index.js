// The rules, and the mode in which the next tap asks what a thing is.

import { button } from "../../ui/dom.js";
import { rulesPanel } from "./rules.js";

/** @param {import("../feature.js").Services} services */
export function create({ t, stage, presenter, ui: { panels } }) {
  function askAboutNextTap() {
    panels.close();
    if (!stage.front) return;
    const asking = presenter.addLayer(stage.front, {
      name: "explain",
      scene: (scene) => ({ ...scene, asking: true }),
      wants: () => ({
        status: { icon: "ask", line: t("button.ask"), note: t("note.asking") },
        actions: [{ name: "close", label: t("button.close"), icon: "close", run: () => asking.abort() }],
      }),
      tap(tap) {
        if (tap.on === "button" && tap.name === "close") return false;
        asking.abort();
        presenter.explain(tap);
        return true;
      },
    });
  }
  const ask = () => button(t("rules.ask"), askAboutNextTap, { "data-action": "ask" });
  return { rules: () => panels.open(() => ({ ...rulesPanel(t), actions: stage.front ? [ask()] : undefined })) };
}
