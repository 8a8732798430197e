// The top bar: the round, how near each ending is, and the way to the rules, the log and the menu.

import { caption, h, picture, set, setText } from "../ui/dom.js";
import { ant, cupcake, inked, leaf } from "./art.js";
import { describeEndings, nearness } from "./describe.js";
import { hexagon } from "./hex.js";
import { icon } from "./icons.js";
import { tappable } from "./taps.js";

/** @import { Words } from "../text/words.js" */
/** @import { Scene } from "./scene.js" */

const BUTTONS = /** @type {const} */ (["ask", "rules", "log", "menu"]);
/** An ending this close is marked. */
const NEAR = 2;

export class Bar {
  #title = h("span");
  #round = h("b");
  #until = h("span", { class: "until", "aria-hidden": "true" });
  #meters = [cupcake, leaf, inked(hexagon(17), "#e9dfc6")].map((art) =>
    h("span", { class: "meter", "aria-hidden": "true" }, picture(art), h("span")),
  );
  #endings = tappable(h("button", { type: "button", class: "endings" }, this.#round, this.#until, ...this.#meters), {
    on: "endings",
  });
  #buttons = BUTTONS.map((name) =>
    tappable(h("button", { type: "button", class: `bar-button bar-${name}` }, icon(name), h("span")), {
      on: "button",
      name,
    }),
  );
  element = h(
    "div",
    { class: "bar" },
    h("span", { class: "logo" }, picture(ant("currentColor")), this.#title),
    this.#endings,
    h("span", { class: "bar-buttons" }, ...this.#buttons),
  );

  /** @param {Scene} scene @param {Words} t */
  show({ view, asking }, t) {
    const last = view.endings.length > 0 && !view.result;
    setText(this.#title, t("title"));
    setText(this.#round, last ? t("bar.lastRound") : t("bar.round", { round: view.round }));
    setText(this.#until, t("bar.until"));
    set(this.#endings, "data-last", last);
    caption(this.#endings, describeEndings(t, view));
    Object.values(nearness(view)).forEach((left, index) => {
      setText(this.#meters[index].children[1], left);
      set(this.#meters[index], "data-near", left <= NEAR);
    });
    BUTTONS.forEach((name, index) => {
      setText(this.#buttons[index].children[1], t(`button.${name}`));
      set(this.#buttons[index], "aria-label", t(`button.${name}`));
    });
    set(this.#buttons[0], "aria-pressed", String(asking));
  }
}
