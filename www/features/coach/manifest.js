// The coach: hints, the review, and its verdict on other moves in a replay.

import { RANK } from "../../table/scene.js";

/** @type {import("../feature.js").Manifest<{ hint(): unknown, review(): unknown, whatIf(): void }>} */
export const coach = {
  load: () => import("./index.js"),
  routes: ["hint", "review", "whatIf"],
  styles: [new URL("./coach.css", import.meta.url), new URL("../../widgets/heading.css", import.meta.url)],
  entries: {
    row: ({ t, go, presenter }, sitting) => [
      sitting.mode.allows.hint &&
        !sitting.view.result && {
          name: "hint",
          label: t("button.hint"),
          icon: "hint",
          rank: RANK.high,
          dimmed: !sitting.canHint,
          run: () => (sitting.canHint ? go.hint() : presenter.say(t("refuse.noHint"), "refused")),
        },
    ],
    result: ({ t, go }) => [
      { name: "review", label: t("result.review"), icon: "chart", rank: RANK.high, run: () => go.review() },
    ],
  },
};
