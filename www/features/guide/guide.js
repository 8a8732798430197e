// The guide on the real table: one sentence at a time, beside its subject. It never takes a tap away.

import { lessonOf } from "./lessons.js";
import { shortNames } from "../../present/names.js";
import { button, set, setText } from "../../ui/dom.js";
import { Bubble } from "./bubble.js";

/** @import { Sitting } from "../../play/sitting.js" */

export const needs = /** @type {const} */ ([
  "stage",
  "presenter",
  "table",
  "open",
  "choices",
  "frame",
  "panels",
  "guard",
]);
export const styles = [new URL("./guide.css", import.meta.url)];

/** @param {import("../feature.js").Needs<typeof needs>} host @param {Sitting} sitting @param {AbortSignal} signal */
export function companion({ stage, presenter, table, open, choices, frame, panels, guard }, sitting, signal) {
  const course = /** @type {{ read: string[] } | undefined} */ (sitting.mode.state);
  const bubble = new Bubble();
  let lesson = lessonOf(sitting);

  /** The bubble's buttons come and go, and must not take the keyboard with them. */
  const keepFocus = () => bubble.element.matches(":focus-within") && frame.element.focus({ preventScroll: true });
  function leave() {
    keepFocus();
    if (!course) return open.changeMode({ name: "local" });
    Object.assign(choices.form, { against: "computer", level: "1", seat: "blue", hasPlayed: true });
    choices.remember();
    return open.start({}, { bots: { blue: 1 } });
  }
  function goOn() {
    if (lesson.kind === "last") return void leave();
    keepFocus();
    guard.noteMove();
    course?.read.push(lesson.name);
    sitting.touch();
    presenter.lead();
  }
  const skip = button("", leave, { class: "guide-skip", "data-action": "end-guide" });
  const next = button("", goOn, { class: "button gold", "data-action": "next" });
  bubble.actions.append(skip, next);

  function point() {
    if (signal.aborted) return;
    // A folded sheet shows only its heading.
    const [found, heading] = [lesson.subject, [{ on: "sheet", player: "red", part: "score" }]].map((taps) =>
      taps.flatMap((tap) => table.locate(tap) ?? []).filter((element) => element.getBoundingClientRect().width > 1),
    );
    bubble.pointAt(found.length ? found : heading, table.element);
  }
  const watcher = new ResizeObserver(() => requestAnimationFrame(point));
  watcher.observe(bubble.layer);
  table.element.append(bubble.layer);
  // The subject may have been on its way.
  for (const type of ["animationend", "transitionend", "click"])
    table.element.addEventListener(type, () => requestAnimationFrame(point), { signal });
  signal.addEventListener("abort", () => (bubble.layer.remove(), watcher.disconnect()));

  presenter.accompany(
    {
      amend(scene, t) {
        const away = sitting.cursor.isParked || stage.front !== sitting;
        set(bubble.layer, "hidden", away);
        if (away) return;
        lesson = lessonOf(sitting);
        const { name, kind, subject } = lesson;
        const other = shortNames(scene.names)[scene.view.toMove === "blue" && !course ? "red" : "blue"];
        const sentence = t(`guide.${name}`, { other });
        const [isNew, waits] = [bubble.text.textContent !== sentence, kind === "read" || kind === "last"];
        setText(bubble.text, sentence);
        setText(skip, t("guide.skip"));
        setText(next, t(kind === "read" ? "guide.next" : course ? "guide.play" : "guide.finish"));
        set(skip, "hidden", kind === "last");
        set(next, "hidden", !waits);
        set(bubble.element, "aria-label", t("guide.label"));
        set(bubble.element, "data-lesson", name);
        set(bubble.element, "data-facing", table.faceToFace && scene.view.toMove);
        // The tray's own advice would be a second sentence, in words not yet explained.
        if (course) scene.prompt.note = "";
        if (kind === "do" && subject.length === 1) scene.next = subject[0];
        set(bubble.layer, "data-kind", scene.next ? "tap" : scene.view.result ? "last" : kind);
        const takesFocus = isNew && waits && frame.hasFocus && !panels.isOpen;
        queueMicrotask(() => (point(), takesFocus && next.focus({ preventScroll: true })));
        requestAnimationFrame(point);
        return isNew ? sentence : undefined;
      },
    },
    signal,
  );
}
