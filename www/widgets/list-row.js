// A row of a list, which is one target: a picture, a name, a line under it, and perhaps a score.

import { icon } from "../table/icons.js";
import { h } from "../ui/dom.js";

/**
 * @typedef {object} Row
 * @property {string} name Its `data-action`.
 * @property {string} title
 * @property {string} [note]
 * @property {string} [warning] It stands out, in place of the note.
 * @property {string} [score]
 * @property {Node} [art]
 * @property {boolean} [gold]
 * @property {() => unknown} run
 */

/** A word so long needs the room of the score, which then moves under it. */
const LONG_WORD = /\S{16}/;

/** All of a row but its last sign. @param {Omit<Row, "name" | "run">} row */
export function rowContent({ title, note, warning, score, art }) {
  const figure = score ? h("strong", {}, score) : null;
  const isLong = LONG_WORD.test(title);
  const under = warning ? h("mark", {}, warning) : h("small", {}, note);
  return [art, h("span", {}, h("b", {}, title), " ", isLong && figure, " ", under, " "), !isLong && figure];
}

/** @param {Row} row */
export const listRow = (row) =>
  h(
    "button",
    {
      type: "button",
      class: row.gold ? "list-row gold" : "list-row",
      "data-action": row.name,
      onclick: () => row.run(),
    },
    ...rowContent(row),
    icon("forward"),
  );

/** Rows on one card, under a heading that may count them. @param {string} name @param {string} heading @param {Node[]} rows @param {number} [count] */
export const listSection = (name, heading, rows, count) =>
  h(
    "section",
    { class: "list", "data-list": name },
    h("h3", {}, heading, count ? h("span", {}, ` · ${count}`) : null),
    h("div", {}, ...rows),
  );
