// Laying a photo under the grid and lining it up: by drag, pinch, wheel, buttons, keys or pins.

import { filePicker, h, set, setText } from "../../ui/dom.js";
import { RADIUS, centre } from "../../table/hex.js";
import { control, hint, iconButton, labelledButton, press } from "./controls.js";
import { ARROWS } from "./grid-view.js";
import { Photo } from "./photo.js";
import { apply, carrying, compose, distance, similar } from "./warp.js";

/** @import { Point } from "../../table/hex.js" */

const MOST_BYTES = 50e6;
const MOST_PINS = 4;
/** What one press of a button does: in map units, as a factor, in degrees. */
const NUDGE = { move: 4, scale: 1.02, turn: 1, bigTurn: 30 };

export class Tracing {
  #desk;
  #view;
  #draft;
  #picker = filePicker("image/*", (file) => this.#load(file));
  /** @type {Map<number, { from: Point, to: Point }>} */
  #fingers = new Map();
  /** The photo's place when the fingers came down. @type {import("./warp.js").Warp} */
  #start = [];
  #pinning = false;
  #pinched = false;
  #parts;
  /** @type {Photo | null} */
  photo = null;
  /** Called before a photo comes or goes, with the gesture that makes it one step. @type {(coming: boolean, gesture: unknown) => void} */
  onPhoto = () => {};

  /** @param {import("./editor.js").Desk} desk @param {import("./grid-view.js").GridView} view @param {import("./draft.js").Draft<any>} draft */
  constructor(desk, view, draft) {
    this.#draft = draft;
    this.#desk = desk;
    this.#view = view;
    this.#parts = this.#build();
    const { choose, tools } = this.#parts;
    this.element = h("div", {}, choose, tools, this.#picker.input);
    const { surface } = view;
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#drag(event));
    surface.addEventListener("pointerup", (event) => this.#release(event));
    surface.addEventListener("pointercancel", (event) => this.#release(event));
    surface.addEventListener(
      "wheel",
      (event) => {
        if (!this.active) return;
        event.preventDefault();
        if (!this.#heldByPins()) this.#nudge({ scale: NUDGE.scale ** -Math.sign(event.deltaY) }, view.pointOf(event));
      },
      { passive: false },
    );
    this.show();
  }

  /** Whether the pointer moves the photo rather than paints. */
  get active() {
    return this.photo !== null && !this.element.hidden;
  }

  choose() {
    this.#picker.open();
  }

  show() {
    const { choose, tools, pin, about } = this.#parts;
    set(choose, "hidden", this.photo !== null);
    set(tools, "hidden", this.photo === null);
    set(this.#view.element, "data-aligning", this.active);
    press(pin, this.#pinning);
    setText(
      about,
      this.#desk.t(this.#pinning ? "editor.photo.pinAbout" : "editor.photo.moveAbout", {
        count: this.photo?.pins.length ?? 0,
      }),
    );
    this.#view.showPhoto(this.photo);
  }

  /** Puts the photo where the draft's present step has it. */
  follow() {
    const { underlay } = this.#draft.state;
    this.photo = underlay ? Object.assign(underlay.photo, { warp: underlay.warp, pins: [...underlay.pins] }) : null;
    if (underlay?.pins.length) this.#pinning = true;
    this.show();
  }

  /** Makes the photo's place a step of the draft, if it has changed. @param {Photo} photo @param {unknown} [gesture] */
  #note(photo, gesture) {
    const [before, { warp, pins }] = [this.#draft.state.underlay, photo];
    const same = before?.photo === photo && JSON.stringify([before.warp, before.pins]) === JSON.stringify([warp, pins]);
    if (same) this.show();
    else this.#draft.trace({ photo, warp, pins: [...pins] }, gesture);
  }

  /** A stray wheel tick or a second finger must not undo the work of pinning. */
  #heldByPins() {
    const held = Boolean(this.photo?.pins.length);
    if (held) this.#desk.say(this.#desk.t("editor.photo.pinned"));
    return held;
  }

  #build() {
    const { t } = this.#desk;
    /** @param {import("./controls.js").Glyph} name @param {{ x?: number, y?: number, scale?: number, turn?: number }} by */
    const nudger = (name, by) => iconButton(name, t(`editor.photo.${name}`), () => this.#nudge(by), `photo-${name}`);
    const { move, scale, turn, bigTurn } = NUDGE;
    const pad = h(
      "div",
      { class: "editor-pad" },
      nudger("left", { x: -move }),
      nudger("up", { y: -move }),
      nudger("down", { y: move }),
      nudger("right", { x: move }),
      iconButton("remove", t("editor.photo.remove"), () => this.#use(null), "photo-remove"),
      nudger("zoomOut", { scale: 1 / scale }),
      nudger("zoomIn", { scale }),
      nudger("turnLeft", { turn: -turn }),
      nudger("turnRight", { turn }),
      control(
        () => this.#nudge({ turn: bigTurn }),
        { class: "button editor-icon", "aria-label": t("editor.photo.bigTurn") },
        `${bigTurn}°`,
      ),
    );
    pad.addEventListener("keydown", (event) => {
      const [x, y] = ARROWS[event.key]?.map((step) => step * move) ?? [];
      if (x === undefined) return;
      event.preventDefault();
      this.#nudge({ x, y });
    });
    const pin = labelledButton("pin", t("editor.photo.pins"), () => {
      this.#pinning = !this.#pinning;
      if (this.photo) this.#note(Object.assign(this.photo, { pins: [] }));
    });
    const paint = h("input", { type: "range", min: 0, max: 1, step: 0.05, value: 0.55 });
    const fade = () => this.#view.element.style.setProperty("--paint", paint.value);
    paint.addEventListener("input", fade);
    fade();
    const about = hint("");
    return {
      pin,
      about,
      choose: h(
        "div",
        { class: "editor-stack" },
        labelledButton("photo", t("editor.photo.choose"), () => this.choose()),
        hint(t("editor.photo.about")),
      ),
      tools: h(
        "div",
        { class: "editor-stack" },
        h("div", { class: "editor-row" }, pin, h("label", { class: "editor-slider" }, t("editor.photo.paint"), paint)),
        about,
        pad,
      ),
    };
  }

  /** @param {File} file */
  async #load(file) {
    const { t, say } = this.#desk;
    if (file.size > MOST_BYTES) return say(t("editor.photo.tooLarge", { name: file.name }), true);
    try {
      this.#use(await createImageBitmap(file));
      say(t("editor.photo.loaded"));
    } catch {
      say(t("editor.photo.unreadable", { name: file.name }), true);
    }
  }

  /** @param {ImageBitmap | null} bitmap */
  #use(bitmap) {
    const focused = this.element.matches(":focus-within");
    const gesture = Symbol();
    this.onPhoto(bitmap !== null, gesture);
    this.#pinning = false;
    if (bitmap) this.#note(new Photo(bitmap, this.#view.box), gesture);
    else this.#draft.trace(null);
    if (focused) this.#parts[bitmap ? "tools" : "choose"].querySelector("button")?.focus();
  }

  /** @param {{ x?: number, y?: number, scale?: number, turn?: number }} by @param {Point} [about] Else the grid's middle. */
  #nudge({ x = 0, y = 0, scale = 1, turn = 0 }, about) {
    if (!this.photo) return;
    const { box } = this.#view;
    const pivot = about ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const change = compose(
      similar(scale, turn, { x: pivot.x + x, y: pivot.y + y }),
      similar(1, 0, { x: -pivot.x, y: -pivot.y }),
    );
    if (this.photo.move(change)) this.photo.pins = this.photo.pins.map((pin) => apply(change, pin));
    // A run of wheel ticks is one step.
    this.#note(this.photo, about && "wheel");
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { photo } = this;
    if (!this.active || !photo || event.button !== 0 || this.#fingers.size === 2) return;
    if (this.#fingers.size === 1 && this.#heldByPins()) return;
    const point = this.#view.pointOf(event);
    this.#view.surface.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, { from: point, to: point });
    this.#pinched = this.#fingers.size > 1;
    // A drag takes over the pin that it starts on, or the nearest once all are in.
    const [nearest, ...others] = photo.pins.sort((a, b) => distance(a, point) - distance(b, point));
    if (photo.pins.length === MOST_PINS || (nearest && distance(nearest, point) < RADIUS)) photo.pins = others;
    this.#regrip(photo);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger || !this.photo) return;
    finger.to = this.#view.pointOf(event);
    this.#follow(this.photo);
    this.show();
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const [finger, { photo }] = [this.#fingers.get(event.pointerId), this];
    const spot =
      finger && this.#pinning && !this.#pinched && event.type === "pointerup" && this.#view.spotNear(finger.to);
    if (spot && photo) {
      finger.to = centre(spot);
      if (this.#follow(photo)) photo.pins.push(finger.to);
      else {
        photo.warp = this.#start;
        this.#desk.say(this.#desk.t("editor.photo.badPin"), true);
      }
    }
    this.#fingers.delete(event.pointerId);
    if (finger && photo) this.#regrip(photo);
  }

  /** Takes what was under each finger to where that finger is now. @param {Photo} photo */
  #follow(photo) {
    const fingers = [...this.#fingers.values()];
    const [from, to] = /** @type {const} */ (["from", "to"]).map((end) => [
      ...photo.pins,
      ...fingers.map((finger) => finger[end]),
    ]);
    return photo.move(carrying(from, to), this.#start);
  }

  /** @param {Photo} photo */
  #regrip(photo) {
    this.#start = photo.warp;
    for (const finger of this.#fingers.values()) finger.from = finger.to;
    if (this.#fingers.size === 0) this.#note(photo);
    else this.show();
  }
}
