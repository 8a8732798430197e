// What the result offers, and what it notes.

import { PLAYERS } from "../../play/players.js";
import { rematch } from "../../widgets/chosen-setup.js";
import { isOwnGame } from "../menu/entries.js";
import { isolated } from "../../text/words.js";

/** @import { Match } from "../../play/match.js" */
/** @import { Entry, Host } from "../../widgets/entry.js" */

/** The first of these that applies is the big button. The others that apply go under Details. @type {Entry[]} */
export const ONWARD = [
  {
    name: "rematch",
    icon: "again",
    when: isOwnGame,
    run: ({ open, stage }) => stage.sitting && rematch(open, stage.sitting),
  },
  {
    name: "rematch",
    icon: "again",
    when: ({ stage }) => stage.sitting?.mode.rematch,
    run: ({ stage }) => stage.sitting?.mode.rematch?.(),
  },
];

/** The small buttons. There is room for four. @type {Entry[]} */
export const RESULT = [
  { name: "review", icon: "chart", run: ({ go }) => go("review") },
  { name: "share", icon: "share", run: ({ go }) => go("share") },
  { name: "details", icon: "log", run: ({ go }) => go("details") },
  { name: "new", icon: "flag", run: ({ go }) => go("newGame") },
];

/** The buttons under Details. @type {Entry[]} */
export const DETAILS = [
  {
    name: "undo",
    icon: "undo",
    when: ({ stage }) => stage.sitting?.canUndo,
    run: ({ panels, stage }) => (panels.close(), stage.sitting?.undo()),
  },
  { name: "replay", icon: "forward", run: ({ go }) => go("viewer", { at: 0, closes: true }) },
];

/** The sentences under the score. @type {((host: Host, match: Match) => string | false)[]} */
export const NOTES = [
  ({ t }, { view }) => view.result?.reasons.map((reason) => t(`ending.${reason}`)).join(" ") ?? false,
  ({ t }, { meta }) => meta.claimed === true && t("result.claimed"),
  ({ t, presenter }, { meta }) => {
    const helped = PLAYERS.filter((player) => meta.hints?.[player] > 0);
    const counts = helped.map((player) => `${isolated(presenter.names[player])}: ${Number(meta.hints[player])}`);
    if (helped.length) return t("result.hints", { counts: counts.join(", ") });
    return meta.strict === true && t("result.strict");
  },
];
