// The card that takes the tray's place once a puzzle is answered: the verdict, its plates, and the ways on.

import { PIECE_BOX, piece } from "../../art/pieces.js";
import { shortNames } from "../../present/names.js";
import { nameItem } from "../../table/describe.js";
import { h, picture } from "../../ui/dom.js";
import { verdictInWords } from "./verdict.js";

/** @import { PuzzleMode } from "./mode.js" */
/** @import { Names } from "../../present/names.js" */
/** @import { Words } from "../../text/words.js" */

/** Who gets which items, with the best choice after a split. @param {Words} t @param {PuzzleMode} mode @param {string[]} line @param {Names} names */
function plates(t, { match, at, player }, line, names) {
  const taken = line.findIndex((move) => move.startsWith("take")) + 1;
  if (!taken) return null;
  const { items } = match.trying(line.slice(0, taken), (game) => game.view(), at);
  const other = player === "red" ? "blue" : "red";
  const rows = [player, other].map((holder) => {
    const held = items.filter((item) => item.holder === holder);
    const pieces = held.map(({ name, effect }) => picture(piece(name, effect), PIECE_BOX));
    const label = holder === player ? t("puzzle.youGet") : t("puzzle.theyGet", { name: shortNames(names)[other] });
    const plate = h("span", { role: "img", "aria-label": t.list(held.map((item) => nameItem(t, item))) }, ...pieces);
    return h("p", { class: holder }, h("small", {}, label), plate);
  });
  return h("div", { class: "puzzle-plates" }, ...rows);
}

/**
 * @param {Words} t @param {PuzzleMode} mode @param {Names} names
 * @param {number} run The first tries solved in a row.
 */
export function card(t, mode, names, run) {
  const { status, verdict } = mode;
  const title = t(status === "solved" && run > 1 ? "puzzle.run" : `puzzle.status.${status}`, { count: run });
  const text = verdict ? verdictInWords(t, mode, verdict).join(" ") : "";
  const element = h(
    "section",
    { class: "puzzle-card", "data-status": status, "aria-label": title, tabindex: -1 },
    verdict && plates(t, mode, verdict.attempt.line, names),
  );
  return { element, status: { line: title, note: text } };
}
