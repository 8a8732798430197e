// Every change to a league, each with a way to take it back.

import { h } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";
import { twoLines } from "./parts.js";
import { changeInWords } from "./wording.js";

/** @param {import("./screen.js").LeagueScreen} screen @returns {import("../../widgets/panels.js").Content} */
export function historyPanel(screen) {
  const { t, view, copy, isOrganiser } = screen;
  const steps = (copy.league?.history() ?? []).reverse();
  const shown = steps.filter(({ entry }) => !["start", "undo"].includes(entry.change.kind));
  shown.sort((one, other) => Number(other.setAside) - Number(one.setAside));
  const standing = steps.filter(({ undone }) => !undone).map(({ entry }) => entry);
  const rows = shown.map(({ entry, undone, setAside }) => {
    const words = changeInWords(t, view, entry.change);
    const author = entry.by ? (view.players[view.keys.indexOf(entry.by)]?.name ?? entry.by) : t("league.organiser");
    const note = [author, undone && t("league.undone"), setAside && t("league.history.aside")]
      .filter(Boolean)
      .join(" · ");
    const undo = undone && standing.find(({ change }) => change.kind === "undo" && change.changes.includes(entry.id));
    const target = undo || entry;
    const isAllowed = isOrganiser || (copy.role === "member" && target.by === copy.me);
    const label = t(undone ? "league.redo" : "button.undo");
    const button =
      isAllowed &&
      control(`undo-${entry.id}`, label, () => screen.apply({ kind: "undo", change: target.id }), {
        label: `${label}: ${words}`,
      });
    const line = undone ? h("s", {}, words) : words;
    return h("li", { class: setAside ? "row fault" : "row card" }, twoLines(line, note), button);
  });
  return {
    name: "league-history",
    title: t("league.history"),
    isReadOnly: !isOrganiser,
    body: [view.setAside > 0 && h("p", {}, t("league.history.crossed")), h("ul", { class: "stack" }, ...rows)],
  };
}
