// Opens the editor over the whole element.

import { explainFailure } from "../../text/failure.js";
import { h } from "../../ui/dom.js";
import { openEditor } from "./editor.js";

/** @param {import("../feature.js").Services} services */
export const create = ({ t, engine, bot, storage: { store, layouts, choices }, ui: { frame, panels }, go }) => ({
  async editor() {
    const layer = h("div", { class: "layer" });
    /** @type {Awaited<ReturnType<typeof openEditor>> | undefined} */
    let editor;
    panels.open(() => ({
      name: "editor",
      title: t("title.editor"),
      page: layer,
      isBuiltOnce: true,
      onClose: () => editor?.dispose(),
      back: () => editor?.back(),
    }));
    /** @type {import("./host.js").EditorHost} */
    const host = {
      root: frame.root,
      layer,
      t,
      engine,
      store,
      layouts,
      announce: (text) => frame.announce(text),
      selfPlay: (setup, seed) => bot.ask({ kind: "selfPlay", setup, seed }),
      explain: (error) => explainFailure(t, error),
      close(chosen) {
        if (!chosen) return panels.pop();
        Object.assign(choices.form, chosen);
        choices.remember();
        void go.newGame();
      },
    };
    try {
      editor = await openEditor(host);
    } catch (error) {
      host.close();
      throw error;
    }
  },
});
