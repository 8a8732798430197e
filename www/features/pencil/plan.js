// When a player's real turn comes, their pencil marks for it are back on the table, and one tap plays them.

import { icon } from "../../table/icons.js";
import { h, set, setText } from "../../ui/dom.js";

/**
 * @param {import("../feature.js").Needs<["stage", "presenter", "table", "guard"]>} host
 * @param {import("../../play/sitting.js").Sitting} real @param {Map<string, import("./sketch.js").Sketch>} sketches
 */
export function offerPlan({ stage, presenter, table, guard }, real, sketches) {
  const { match } = real;
  const due = () => [...sketches.values()].map((sketch) => sketch.due()).find((moves) => moves.length) ?? [];
  const label = h("span");
  const onclick = () => {
    const moves = due();
    guard.noteMove();
    if (moves.length) real.offer(moves);
  };
  const tool = h("button", { type: "button", class: "gold", "data-action": "play-plan", onclick }, icon("pen"), label);
  stage.signal.addEventListener("abort", table.addTool(tool));
  presenter.accompany(
    {
      amend(scene, t) {
        const moves = scene.active && stage.front === real ? due() : [];
        set(tool, "hidden", !moves.length);
        if (!moves.length) return;
        setText(label, t("pencil.plan"));
        scene.pencilled = match.trying(moves, (game) => game.history(match.view.moves)).flatMap((move) => move.events);
        return (scene.prompt.note = t("pencil.plan.note"));
      },
    },
    stage.signal,
  );
}
