// The leagues on this device, and the ways to bring in another.

import { fileButton, h } from "../../ui/dom.js";
import { action, labelled, onEnter } from "./parts.js";
import { storedLeagues } from "./stored.js";

/**
 * @param {import("../feature.js").Services} services @param {(file: File) => unknown} openFile
 * @returns {import("../../widgets/panels.js").Content}
 */
export function listPanel({ t, go, storage }, openFile) {
  const stored = storedLeagues(storage.store).sort(
    (one, other) => Number(!!one.summary?.finished) - Number(!!other.summary?.finished),
  );
  const rows = stored.map(({ id, access, summary }) => {
    const facts = [
      summary && t(summary.system === "swiss" ? "league.new.evening" : "league.new.season"),
      t(`league.role.${access.role}`),
      summary?.finished && t("league.finished"),
    ];
    return action(`league-${id}`, summary?.name ?? t("league.title"), () => go.league(id), {
      icon: "trophy",
      note: facts.filter(Boolean).join(" · "),
    });
  });
  const openLink = () => go.leagueLink(input.value);
  const input = onEnter(h("input", { name: "link", autocomplete: "off", inputmode: "url" }), openLink);
  return {
    name: "leagues",
    title: t("league.list"),
    body: [
      rows.length > 0 && h("div", { class: "league-list" }, ...rows),
      labelled(t("league.paste"), input, action("open-link", t("league.paste.open"), openLink)),
    ],
    actions: [
      fileButton(t("league.openFile"), ".json,application/json", openFile),
      action("new-league", t("league.new"), () => go.newLeague(), { gold: true }),
    ],
  };
}
