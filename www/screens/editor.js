// Opens the editor over the whole element.

import { openEditor } from "../editor/editor.js";
import { explainFailure } from "../text/failure.js";
import { h } from "../ui/dom.js";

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
export const words = "editor";

/** @param {import("./host.js").Needs<typeof needs>} host */
export async function run({ t, root, engine, store, layouts, choices, bot, panels, announce, go }) {
  const layer = h("div", { class: "layer" });
  /** @type {unknown} */
  let cleanUp;
  panels.cover(layer, () => typeof cleanUp === "function" && cleanUp());
  /** @type {import("../editor/host.js").EditorHost} */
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
    close({ map = choices.form.map, sheet = choices.form.sheet } = {}) {
      Object.assign(choices.form, { map, sheet });
      choices.remember();
      go("newGame");
    },
  };
  try {
    cleanUp = await openEditor(host);
  } catch (error) {
    host.close();
    throw error;
  }
}
