// A guided first round on the real table. It never takes a tap away: it explains whatever is due.

import { shortNames } from "../present/names.js";
import { button, h, set, setText } from "../ui/dom.js";

/** @import { Sitting } from "../play/sitting.js" */

export const needs = /** @type {const} */ (["presenter", "table", "open"]);
export const words = "guide";

/** @param {Sitting} sitting */
function lessonDue({ view, turn }) {
  if (view.round > 1) return "done";
  if (view.phase === "split") return turn.lower.size > 2 ? "offer" : "split";
  if (view.phase !== "resolve") return view.phase;
  const { effect } = turn;
  if (turn.leaf) return "totem";
  if (!effect) return "end";
  if (effect.name === "crate") return "crate";
  if (view.effect) return "bonus";
  if (effect.name === "white-0") return "tile";
  if (![...turn.lit().cells.values()].includes("free")) return "anthill";
  return effect.name === "0" ? "zero" : "adjacent";
}

/** @param {import("./host.js").Needs<typeof needs>} host @param {Sitting} sitting @param {AbortSignal} signal */
export function companion({ presenter, table, open }, sitting, signal) {
  const end = () => open.changeMode({ name: "local" });
  const text = h("p");
  const close = button("", end, { "data-action": "end-guide" });
  const element = h("div", { class: "guide" }, text, close);
  table.tray.addToPrompt(element);
  signal.addEventListener("abort", () => element.remove());
  sitting.subscribe((change) => change.kind === "moves" && change.before.round > 1 && queueMicrotask(end), signal);
  presenter.accompany(
    {
      amend({ view, names }, t) {
        const [lesson, short, player] = [lessonDue(sitting), shortNames(names), view.toMove ?? "red"];
        const words = t(`guide.${lesson}`, { name: short[player], other: short[player === "red" ? "blue" : "red"] });
        const isNew = text.textContent !== words;
        setText(text, words);
        setText(close, t(lesson === "done" ? "guide.finish" : "guide.skip"));
        set(element, "data-lesson", lesson);
        return isNew ? words : undefined;
      },
    },
    signal,
  );
}
