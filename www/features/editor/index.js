// Opens the editor over the whole element.

import { openEditor } from "./editor.js";
import { explainFailure } from "../../text/failure.js";
import { h } from "../../ui/dom.js";

export const needs = /** @type {const} */ ([
  "t",
  "root",
  "engine",
  "store",
  "layouts",
  "choices",
  "bot",
  "panels",
  "announce",
  "go",
]);

/** @param {import("../feature.js").Needs<typeof needs>} host @param {{ from?: string }} way The screen that Back leads to. */
export async function run(
  { t, root, engine, store, layouts, choices, bot, panels, announce, go },
  { from = "newGame" },
) {
  const layer = h("div", { class: "layer" });
  /** @type {Awaited<ReturnType<typeof openEditor>> | undefined} */
  let editor;
  panels.cover(layer, { onClose: () => editor?.dispose(), back: () => editor?.back() });
  /** @type {import("./host.js").EditorHost} */
  const host = {
    root,
    layer,
    t,
    engine,
    store,
    layouts,
    announce,
    selfPlay: (setup, seed) => bot.ask({ kind: "selfPlay", setup, seed }),
    explain: (error) => explainFailure(t, error),
    close(chosen) {
      if (!chosen) return go(from);
      Object.assign(choices.form, chosen);
      choices.remember();
      go("whoPlays");
    },
  };
  try {
    editor = await openEditor(host);
  } catch (error) {
    host.close();
    throw error;
  }
}
