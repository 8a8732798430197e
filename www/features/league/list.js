// The leagues on this device, and the ways to bring in another.

import { fileButton, h } from "../../ui/dom.js";
import { control, onEnter } from "../../widgets/controls.js";
import { eveningArt, seasonArt } from "./art.js";
import { labelled, rowList } from "./parts.js";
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
    const [title, note] = [summary?.name ?? t("league.title"), facts.filter(Boolean).join(" · ")];
    return {
      name: `league-${id}`,
      title,
      note,
      art: summary?.system === "swiss" ? eveningArt() : seasonArt(),
      run: () => go.league(id),
    };
  });
  const openLink = () => go.leagueLink(input.value);
  const input = onEnter(h("input", { name: "link", autocomplete: "off", inputmode: "url" }), openLink);
  return {
    name: "leagues",
    title: t("league.list"),
    body: [
      rowList(...rows),
      labelled(t("league.paste"), input, control("open-link", t("league.paste.open"), openLink)),
    ],
    actions: [
      fileButton(t("league.openFile"), ".json,application/json", openFile),
      control("new-league", t("league.new"), () => go.newLeague(), { kind: "gold" }),
    ],
  };
}
