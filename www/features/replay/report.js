// The strip above the viewer's table: who played, when, the result, and the author's comment on the move.

import { line } from "../../art/brushes.js";
import { joined } from "../../table/describe.js";
import { shortNames, verdict } from "../../present/names.js";
import { reportOf } from "../../present/report.js";
import { changed, h, picture, set, setText } from "../../ui/dom.js";
import { CommentForm } from "./report-form.js";

/** @import { Words } from "../../text/words.js" */

export const needs = /** @type {const} */ (["stage", "presenter", "table", "notices"]);
export const styles = [new URL("./report.css", import.meta.url)];

const BUBBLE = "M-10-13H10Q15-13 15-8V3Q15 8 10 8H0L-8 15V8H-10Q-15 8-15 3V-8Q-15-13-10-13Z";
const IN_BUBBLE = { comment: "M0-8V3M-5.5-2.5H5.5", "next-comment": "M-8-2.5H7M2-7.5 7-2.5 2 2.5" };

/** @param {keyof typeof IN_BUBBLE} action @param {() => void} onclick */
const bubbleButton = (action, onclick) =>
  h(
    "button",
    { type: "button", class: "button", "data-action": action, onclick },
    picture(line(BUBBLE + IN_BUBBLE[action], "currentColor", 2.8)),
    h("span"),
  );

/** A day in words. Anything else that an author wrote is shown as it stands. @param {Words} t @param {unknown} date */
function dateInWords(t, date) {
  if (typeof date !== "string") return "";
  const day = new Date(/^\d{4}-\d\d-\d\d(?=$|T)/.exec(date)?.[0] ?? NaN);
  const isReal = !isNaN(day.getTime()) && date.startsWith(day.toISOString().slice(0, 10));
  return isReal ? day.toLocaleDateString(t("report.locale"), { dateStyle: "long", timeZone: "UTC" }) : date;
}

/** @param {Words} t @param {import("../../play/match.js").Match} match @param {import("../../present/names.js").Names} names */
function heading(t, { view, meta }, names) {
  const { score, result, round, endings } = view;
  const side = (/** @type {"red" | "blue"} */ player) => h("bdi", { class: player }, names[player]);
  const forfeit = endings.filter((ending) => ["resigned", "time"].includes(ending));
  const outcome = result ? verdict(t, view, shortNames(names)) : t("report.unfinished", { round });
  const facts = [joined([`${outcome}.`, ...forfeit.map((ending) => t(`ending.${ending}`))]).replace(/\.$/, "")];
  facts.push(dateInWords(t, meta.date), typeof meta.event === "string" ? meta.event : "");
  return [
    h("h2", {}, side("red"), " ", h("span", {}, `${score.red} : ${score.blue}`), " ", side("blue")),
    h(
      "p",
      {},
      ...facts.filter(Boolean).flatMap((fact, index) => [index ? " · " : "", h("bdi", {}, fact.slice(0, 100))]),
    ),
  ];
}

/**
 * @param {import("../feature.js").Needs<typeof needs>} host
 * @param {{ playback: import("./playback.js").Playback, signal: AbortSignal }} viewer
 */
export function run({ stage, presenter, table, notices }, { playback, signal }) {
  if (signal.aborted) return;
  const { match, cursor } = playback;
  const head = h("div", { class: "report-head" });
  const said = h("div", { class: "report-comments" });
  const form = new CommentForm(playback, notices, () => edit(false));
  const editButton = bubbleButton("comment", () => edit(!form.isOpen));
  const nextButton = bubbleButton("next-comment", () => playback.jump(nextComment() ?? commented()[0]));
  const commented = () => Object.keys(reportOf(match).comments).map(Number);
  const nextComment = () => commented().find((at) => at > cursor.view.moves);
  /** @param {boolean} editing */
  function edit(editing) {
    playback.pause();
    form.isOpen = editing;
    presenter.draw();
    presenter.flush();
    (editing ? form.field : editButton).focus({ preventScroll: true });
  }

  const buttons = h("div", { class: "report-buttons" }, nextButton, editButton);
  const strip = h("div", { class: "report" }, head, buttons, said, form.element);
  table.setStatus(strip);
  signal.addEventListener("abort", () => table.setStatus(null));
  presenter.accompany(
    {
      amend(_, t) {
        if (stage.front?.match !== match) return;
        const { moves } = cursor.view;
        const { comments } = reportOf(match);
        if (changed(head, t, match.record)) {
          head.replaceChildren(...heading(t, match, presenter.names));
          // All lie in one place, so that the strip is as tall as the longest and the map never jumps.
          const all = Object.entries(comments).map(([at, text]) =>
            h("p", { "data-at": at, dir: "auto", tabindex: 0 }, text),
          );
          const about = h("p", { class: "report-none" }, t("report.count", { count: all.length }));
          said.replaceChildren(...(all.length ? [...all, about] : []));
          editButton.children[1].textContent = t("report.comment");
        }
        for (const comment of said.children)
          set(comment, "data-shown", comment.getAttribute("data-at") === (moves in comments ? String(moves) : null));
        set(said, "hidden", form.isOpen || !said.firstChild);
        set(strip, "data-commented", form.isOpen || Boolean(said.firstChild));
        set(nextButton, "hidden", !said.firstChild);
        setText(nextButton.children[1], t(nextComment() === undefined ? "report.first" : "report.next"));
        set(editButton, "aria-expanded", String(form.isOpen));
        form.show(t);
        return form.isOpen ? "" : comments[moves];
      },
    },
    signal,
  );
}
