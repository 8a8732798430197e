// The viewer's slider and buttons.

import { icon } from "../../table/icons.js";
import { button, draw, h, picture, set, setText } from "../../ui/dom.js";

const STEPS = /** @type {const} */ (["roundBack", "back", "forward", "roundForward"]);
const SIGNS = { play: "M-9-14 15 0-9 14Z", pause: "M-11-13h8v26h-8ZM3-13h8v26H3Z" };

/** @param {string} name @param {() => void} onclick @param {Element} art */
const iconButton = (name, onclick, art) =>
  h("button", { type: "button", class: "button", "data-action": name, onclick }, art);

export class ViewerControls {
  #playback;
  #slider = h("input", { type: "range", min: 0 });
  #sign = picture("");
  #toggle;
  #steps;
  #playOn;
  #whatIf;
  #leave;

  /** @param {import("./playback.js").Playback} playback @param {{ playOn(): unknown, whatIf(): void, leave?(): void }} on */
  constructor(playback, { playOn, whatIf, leave }) {
    this.#playback = playback;
    this.#slider.addEventListener("input", () => playback.jump(playback.stops[Number(this.#slider.value)]));
    this.#steps = STEPS.map((name) => iconButton(name, () => playback.step(name), icon(name)));
    this.#toggle = iconButton("playback", () => playback.toggle(), this.#sign);
    this.#toggle.classList.add("primary", "gold");
    this.#playOn = button("", playOn, { "data-action": "play-on" });
    this.#whatIf = iconButton("what-if", whatIf, icon("pen"));
    this.#leave = leave && iconButton("leave", leave, icon("close"));
    const [roundBack, back, ...onward] = this.#steps;
    this.element = h(
      "div",
      { class: "replay" },
      h("div", {}, this.#slider, this.#playOn, this.#leave),
      h("div", {}, roundBack, back, this.#toggle, ...onward, this.#whatIf),
    );
  }

  /** Brings them up to date, and gives the place in words. @param {import("../../text/words.js").Words} t @param {boolean} forks */
  show(t, forks) {
    const { stops, cursor, isPlaying } = this.#playback;
    const { moves, round, result } = cursor.view;
    const step = stops.indexOf(moves);
    const place = t("replay.place", { step, steps: stops.length - 1, round });
    set(this.#slider, "max", stops.length - 1);
    this.#slider.value = String(step);
    set(this.#slider, "aria-label", t("replay.slider"));
    set(this.#slider, "aria-valuetext", place);
    const sign = isPlaying ? "pause" : "play";
    draw(this.#sign, `<path d="${SIGNS[sign]}" fill="currentColor"/>`);
    set(this.#toggle, "aria-label", t(`replay.${sign}`));
    setText(this.#playOn, t(result ? "replay.finish" : forks ? "replay.playOn" : "replay.leave"));
    set(this.#whatIf, "disabled", Boolean(result));
    for (const name of ["aria-label", "title"]) set(this.#whatIf, name, t("replay.whatIf"));
    if (this.#leave) set(this.#leave, "aria-label", t("replay.leave"));
    STEPS.forEach((name, index) => {
      set(this.#steps[index], "aria-label", t(`replay.${name}`));
      set(this.#steps[index], "aria-disabled", String(this.#playback.target(name, stops) === undefined));
    });
    return place;
  }
}
