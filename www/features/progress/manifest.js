// A player's rating and record against the computer.

import { face } from "../../art/faces.js";
import { LEVEL_NUMBERS } from "../../engine/levels.js";
import { nextLevel } from "../../play/rating.js";
import { resultsIn } from "../../storage/progress.js";

/** @type {import("../feature.js").Manifest<{ progress(): void }>} */
export const progress = {
  load: () => import("./index.js"),
  routes: ["progress"],
  attends: ({ mode, match }) => mode.isGame && Object.keys(match.bots).length,
  styles: [new URL("./progress.css", import.meta.url)],
  upNext({ t, storage, go }) {
    const level = nextLevel(resultsIn(storage.games.progress.read()));
    const title = t("progress.next", { name: t(`rung.${level}.name`) });
    const note = t("progress.next.note", { level, all: LEVEL_NUMBERS.length });
    return [{ name: "progress", rank: 20, title, note, picture: face(level), run: () => go.progress() }];
  },
  entries: {
    title: ({ t, go }) => [{ name: "progress", label: t("menu.progress"), icon: "chart", run: () => go.progress() }],
  },
};
