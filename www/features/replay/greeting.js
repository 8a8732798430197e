// Greets someone who has followed a shared link, and may never have seen the game.

import { logo } from "../../art/logo.js";
import { within } from "../../play/listeners.js";
import { icon } from "../../table/icons.js";
import { button, changed, h, picture } from "../../ui/dom.js";

export const needs = /** @type {const} */ (["stage", "presenter", "table", "frame", "go"]);
export const styles = [new URL("./report.css", import.meta.url)];

/** @param {import("../feature.js").Needs<typeof needs>} host @param {import("../../play/sitting.js").Sitting} sitting */
export function run({ stage, presenter, table, frame, go }, sitting) {
  if (stage.sitting !== sitting) return;
  const greeting = within(stage.signal);
  const element = h("section", { class: "greeting" });
  function close() {
    const { hasFocus } = frame;
    greeting.abort();
    if (hasFocus) frame.element.focus({ preventScroll: true });
  }
  const watch = () => (close(), go("viewer", { at: 0, closes: true, playing: true }));

  // On a small table a panel of its own would leave no map, so it takes the place of the viewer's controls.
  const inTray = sitting.cursor.isParked && table.element.dataset.fit !== "wide";
  const place = (/** @type {HTMLElement | null} */ panel) => (inTray ? table.setTray(panel) : table.setAside(panel));
  place(element);
  greeting.signal.addEventListener("abort", () => element.parentNode && place(null));
  // Whoever steps through the game or moves in it needs no more welcome, and does need the room.
  sitting.subscribe((change) => {
    if (change.kind === "cursor" || (change.kind === "moves" && !(change.by && sitting.match.bots[change.by]))) close();
  }, greeting.signal);
  presenter.accompany(
    {
      amend(_, t) {
        if (!changed(element, t)) return;
        element.ariaLabel = t("greeting.title");
        element.replaceChildren(
          picture(logo(), "-310 -110 620 200"),
          h(
            "button",
            { type: "button", class: "button close", "aria-label": t("button.close"), onclick: close },
            icon("close"),
          ),
          h("p", {}, h("b", {}, t("greeting.title")), " ", t("greeting.about")),
          h("p", { class: "greeting-more" }, t("greeting.more")),
          h(
            "div",
            {},
            button(t("greeting.watch"), watch, { class: "button gold", "data-action": "watch" }),
            button(t("greeting.play"), () => go("newGame"), { "data-action": "play-own" }),
            button(t("button.rules"), () => go("rules")),
          ),
        );
      },
    },
    greeting.signal,
  );
}
