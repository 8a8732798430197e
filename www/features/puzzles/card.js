// The card that takes the tray's place once a puzzle is answered: the verdict, its plates, and the ways on.

import { PIECE_BOX, piece } from "../../art/pieces.js";
import { shortNames } from "../../present/names.js";
import { nameItem } from "../../table/describe.js";
import { button, h, picture } from "../../ui/dom.js";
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
 * @param {{ run: number, next: () => unknown, more: () => unknown }} ways `run` counts the first tries solved in a row.
 */
export function card(t, mode, names, { run, next, more }) {
  const { status, verdict } = mode;
  const title = t(status === "solved" && run > 1 ? "puzzle.run" : `puzzle.status.${status}`, { count: run });
  const text = verdict ? verdictInWords(t, mode, verdict).join(" ") : "";
  const actions = { retry: () => mode.retry(), solution: () => mode.reveal(), puzzles: more, next };
  const chief = status === "failed" ? "retry" : "next";
  const buttons = Object.entries(actions).map(([name, act]) =>
    button(t(`puzzle.${name}`), act, { class: name === chief ? "button gold" : "button", "data-action": name }),
  );
  const element = h(
    "section",
    { class: "puzzle-card", "data-status": status, "aria-label": title, tabindex: -1 },
    h("div", { class: "puzzle-verdict" }, h("h2", {}, title), h("p", {}, text)),
    verdict && plates(t, mode, verdict.attempt.line, names),
    h("div", { class: "puzzle-controls" }, ...buttons),
  );
  return { element, words: `${title.replace(/[^!.]$/, "$&.")} ${text}` };
}
