// Greets someone who has followed a shared link, and may never have seen the game.

import { h } from "../../ui/dom.js";
import { heading } from "./report.js";

/** @param {import("../feature.js").Services} services @param {import("../../play/sitting.js").Sitting} sitting */
export function greet({ presenter, go }, sitting) {
  const greeting = presenter.addLayer(sitting, {
    name: "greeting",
    modal: true,
    wants: ({ view, names }, t) => ({
      header: view.result ? h("div", { class: "report" }, ...heading(t, sitting.match, view, names)) : undefined,
      status: { icon: "share", line: t("greeting.title"), note: t("greeting.about"), isLong: true },
      actions: [
        {
          name: "watch",
          label: t("greeting.watch"),
          main: true,
          run: () => go.replay({ at: 0, plays: true, isPublished: Boolean(sitting.match.view.result) }),
        },
        { name: "close", label: t("button.close"), icon: "close", run: () => greeting.abort() },
        { name: "play-own", label: t("greeting.play"), icon: "home", run: () => go.title() },
      ],
    }),
  });
  // Whoever steps through the game or moves in it needs no more welcome.
  sitting.subscribe((change) => {
    const isPersons = change.kind === "moves" && !(change.by && sitting.match.bots[change.by]);
    if (change.kind === "cursor" || isPersons) greeting.abort();
  }, greeting.signal);
}
