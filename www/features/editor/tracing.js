// Laying a photo under the grid, and the buttons, keys and wheel that line it up.

import { div, filePicker, h } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";
import { listenToAligning } from "./aligning.js";
import { DIRECTIONS, arrowOf, hint, iconButton } from "./controls.js";
import { moved, underlayOf } from "./photo.js";
import { apply } from "./warp.js";

/** A step across and down, a factor, and degrees. @typedef {{ x?: number, y?: number, scale?: number, turn?: number }} Nudge */

const MOST_BYTES = 50e6;
/** What one press of a button does: in map units, as a factor, in degrees. */
const NUDGE = { move: 4, scale: 1.02, turn: 1, bigTurn: 30 };

/**
 * @param {import("./editor.js").Desk} desk @param {import("./grid-view.js").GridView} view
 * @param {import("./work.js").Work<any>} work @param {import("./map-pane.js").Hand} hand
 */
export function tracing(desk, view, work, hand) {
  const [{ t, say }, { draft }] = [desk, work];
  let isPinning = false;
  const picker = filePicker("image/*", load);
  const cover = h("input", { type: "range", min: 0, max: 1, step: 0.05, value: 0.55 });
  const fade = () => view.element.style.setProperty("--paint", cover.value);
  cover.addEventListener("input", fade);
  fade();
  view.element.append(picker.input);
  view.surface.addEventListener("wheel", onWheel, { passive: false });
  listenToAligning(desk, view, draft, { isPinning: () => isPinning, isHeldByPins });

  /** @param {File} file */
  async function load(file) {
    if (file.size > MOST_BYTES) return say(t("editor.photo.tooLarge", { name: file.name }), true);
    const bitmap = await createImageBitmap(file).catch(() => null);
    if (!bitmap) return say(t("editor.photo.unreadable", { name: file.name }), true);
    // Nobody traces over the built-in map that the editor opens with.
    if (work.builtInSide) work.start(work.kind.starts.photo(), undefined, file);
    [isPinning, hand.filling] = [false, true];
    draft.trace(underlayOf(bitmap, view.box), file);
    say(t("editor.photo.loaded"));
  }

  function remove() {
    hand.filling = false;
    draft.trace(undefined);
  }

  /** A stray wheel tick or a second finger must not undo the work of pinning. */
  function isHeldByPins() {
    const held = Boolean(view.underlay?.pins.length);
    if (held) say(t("editor.photo.pinned"));
    return held;
  }

  function togglePins() {
    const { underlay } = view;
    isPinning = !isPinning;
    if (underlay?.pins.length) draft.trace({ ...underlay, pins: [] });
    else hand.take();
  }

  /** @param {Nudge} by @param {import("../../table/hex.js").Point} [about] Else the grid's middle. */
  function nudge({ x = 0, y = 0, scale = 1, turn = 0 }, about) {
    const { box, underlay } = view;
    const pivot = about ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const change = new DOMMatrix()
      .translate(pivot.x + x * NUDGE.move, pivot.y + y * NUDGE.move)
      .rotate(turn)
      .scale(scale)
      .translate(-pivot.x, -pivot.y);
    const next = underlay && moved(underlay, change);
    // A run of wheel ticks is one step.
    if (next) draft.trace({ ...next, pins: next.pins.map((pin) => apply(change, pin)) }, about && "wheel");
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    if (!view.isAligning) return;
    event.preventDefault();
    if (!isHeldByPins()) nudge({ scale: NUDGE.scale ** -Math.sign(event.deltaY) }, view.pointOf(event));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const arrow = arrowOf(event.key);
    if (!arrow) return;
    event.preventDefault();
    nudge({ x: arrow[1], y: arrow[2] });
  }

  /** @param {string} name @param {import("../../table/icons.js").IconName} icon @param {Nudge} by */
  const nudger = (name, icon, by) => iconButton(`photo-${name}`, icon, t(`editor.photo.${name}`), () => nudge(by));

  // Choose and Remove have one name, so that each hands the focus to the other.
  function tools() {
    const pins = view.underlay?.pins.length;
    if (pins === undefined)
      return [
        control("photo", t("editor.photo.choose"), picker.open, { icon: "photo" }),
        hint(t("editor.photo.about")),
      ];
    isPinning ||= pins > 0;
    const { scale, turn, bigTurn } = NUDGE;
    const keys = [
      ...Object.entries(DIRECTIONS).map(([way, [icon, x, y]]) => nudger(way, icon, { x, y })),
      iconButton("photo", "remove", t("editor.photo.remove"), remove),
      nudger("zoomOut", "zoomOut", { scale: 1 / scale }),
      nudger("zoomIn", "zoomIn", { scale }),
      nudger("turnLeft", "turnLeft", { turn: -turn }),
      nudger("turnRight", "again", { turn }),
      control("photo-bigTurn", `${bigTurn}°`, () => nudge({ turn: bigTurn }), { label: t("editor.photo.bigTurn") }),
    ];
    const pin = control("pin", t("editor.photo.pins"), togglePins, { icon: "pin", pressed: isPinning });
    return [
      div("row", pin, h("label", { class: "grow hint editor-slider" }, t("editor.photo.paint"), cover)),
      hint(t(isPinning ? "editor.photo.pinAbout" : "editor.photo.moveAbout", { count: pins })),
      h("div", { class: "pad", onkeydown: onKey }, ...keys),
    ];
  }

  return { tools, choose: picker.open };
}
