// The screens that are fetched only when someone asks for them.

import { h } from "../ui/dom.js";
import { adoptStyles } from "../ui/styles.js";
import { loadWords } from "../text/words.js";
import { explainFailure } from "../app/failure.js";

/** @import { Words } from "../text/words.js" */
/** @import { App } from "../app/app.js" */
/** @import { Content } from "./panels.js" */

/**
 * @param {string} part The words that it needs beside the table's.
 * @param {() => Promise<(app: App, t: Words) => Content>} load
 */
const opener = (part, load) => (/** @type {App} */ app) =>
  app.attempt(async () => {
    const [panel, t] = await Promise.all([
      load(),
      loadWords(app.t.lang, "table", part),
      adoptStyles(app.root, new URL("./more.css", import.meta.url)),
    ]);
    app.panels.open((app) => panel(app, t));
  });

export const openRules = opener("rules", async () => (await import("./rules.js")).rules);
export const openSavedGames = opener("games", async () => (await import("./saved-games.js")).savedGames);
export const openShare = opener("share", async () => (await import("./share.js")).share);
export const openReview = opener("review", async () => (await import("./review.js")).review);

/** @param {App} app */
export const openEditor = (app) =>
  app.attempt(async () => {
    const [editor, t] = await Promise.all([import("../editor/editor.js"), loadWords(app.t.lang, "table", "editor")]);
    const layer = h("div", { class: "layer" });
    /** @type {unknown} */
    let cleanUp;
    app.panels.cover(layer, () => typeof cleanUp === "function" && cleanUp());
    const { root, engine } = app;
    const { store, library } = app.keeper;
    /** @type {import("../editor/host.js").EditorHost} */
    const host = {
      root,
      layer,
      t,
      engine,
      store,
      library,
      selfPlay: (setup, seed) => app.thinker.ask({ kind: "selfPlay", setup, seed }),
      announce: (text) => app.frame.announce(text),
      explain: (error) => explainFailure(t, error),
      close(chosen = {}) {
        const { choices } = app.settings;
        Object.assign(choices, { map: chosen.map ?? choices.map, sheet: chosen.sheet ?? choices.sheet });
        app.settings.remember();
        app.opener.offerNewGame();
      },
    };
    try {
      cleanUp = await editor.openEditor(host);
    } catch (error) {
      host.close();
      throw error;
    }
  });

/** @param {App} app */
export const loadGuide = async (app) => (await import("../app/guide.js")).Guide.load(app);
