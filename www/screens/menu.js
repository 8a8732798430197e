// The menu.

import { button, h } from "../ui/dom.js";
import { exportRecord } from "../app/files.js";
import { languagePicker, toggle } from "./controls.js";
import { log } from "./log.js";
import { openReview, openSavedGames, openShare } from "./on-demand.js";

/** @type {import("./panels.js").Panel} */
export function menu(app) {
  const { t, match, panels, settings, frame, opener } = app;
  /** @param {string} name @param {() => unknown} run */
  const entry = (name, run) => button(t(`menu.${name}`), run, { "data-action": name });
  /** @param {() => unknown} run */
  const onTable = (run) => () => (panels.close(), run());
  /** @param {keyof typeof settings.comforts} name */
  const comfort = (name) =>
    toggle(
      name,
      t(`menu.${name}`),
      settings.comforts[name],
      (checked) => {
        settings.comforts[name] = checked;
        settings.remember();
        app.say("");
      },
      t(`menu.${name}.note`),
    );

  return {
    name: "menu",
    title: t("button.menu"),
    body: [
      h(
        "div",
        { class: "entries" },
        entry("new", () => opener.offerNewGame()),
        entry("saved", () => openSavedGames(app)),
        entry("export", () => match && exportRecord(match.record)),
        entry("share", () => openShare(app)),
        entry("log", () => panels.open(log)),
        entry("replay", () => app.replayFrom(0)),
        match?.view.result && entry("review", () => openReview(app)),
        opener.source !== null && entry("original", () => opener.openSource()),
        document.fullscreenEnabled &&
          entry(
            frame.isFullScreen ? "leaveFullScreen" : "fullScreen",
            onTable(() => frame.toggleFullScreen().catch(() => {})),
          ),
        languagePicker(app),
      ),
      comfort("faceToFace"),
      comfort("sound"),
      app.ownPage && window === top && h("a", { href: "snippet.html" }, t("menu.embed")),
    ],
  };
}
