// The menu.

import { button, h } from "../ui/dom.js";
import { exportRecord } from "./files.js";
import { languagePicker, toggle } from "./controls.js";

export const needs = /** @type {const} */ ([
  "t",
  "stage",
  "panels",
  "choices",
  "frame",
  "open",
  "presenter",
  "go",
  "ownPage",
  "chooseLanguage",
]);
/** @typedef {import("./host.js").Needs<typeof needs>} Host */

/** @param {Host} host @returns {import("./panels.js").Content} */
export function screen(host) {
  const { t, stage, panels, choices, frame, open, go } = host;
  const match = stage.sitting?.match;
  /** @param {string} name @param {() => unknown} run */
  const entry = (name, run) => button(t(`menu.${name}`), run, { "data-action": name });
  /** @param {() => unknown} run */
  const onTable = (run) => () => (panels.close(), run());
  /** @param {keyof typeof choices.comforts} name */
  const comfort = (name) =>
    toggle(
      name,
      t(`menu.${name}`),
      choices.comforts[name],
      (checked) => {
        choices.comforts[name] = checked;
        choices.remember();
        host.presenter.draw();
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
        entry("new", () => go("newGame")),
        entry("saved", () => go("myGames")),
        entry("export", () => match && exportRecord(match.record)),
        entry("share", () => go("share")),
        entry("log", () => go("log")),
        entry("replay", () => go("viewer", { at: 0, closes: true })),
        match?.view.result && entry("review", () => go("review")),
        open.original !== null && entry("original", () => open.showOriginal()),
        document.fullscreenEnabled &&
          entry(
            frame.isFullScreen ? "leaveFullScreen" : "fullScreen",
            onTable(() => frame.toggleFullScreen().catch(() => {})),
          ),
        languagePicker(host),
      ),
      comfort("faceToFace"),
      comfort("sound"),
      host.ownPage && window === top && h("a", { href: "snippet.html" }, t("menu.embed")),
    ],
  };
}
