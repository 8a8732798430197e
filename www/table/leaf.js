// A region's leaf on the table. Its edge, its blade and its spots are drawn apart, since each changes by itself.

import { caption, changed, draw, h, picture, set, shape } from "../ui/dom.js";
import { describeLeaf, hinted } from "./describe.js";
import { LABEL_BOX, bladeArt, edgeArt, labelArt, leafBox, spotsArt } from "./leaf-art.js";
import { tappable } from "./taps.js";

/** @import { Player, Region } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Pose } from "./leaf-art.js" */
/** @import { Scene } from "./scene.js" */

export class LeafView {
  #region;
  #edge = shape("g");
  #blade = shape("g");
  #spots = shape("g");
  #picture = picture("");
  #label = picture("", LABEL_BOX);
  /** @type {Pose} */
  pose = "upright";

  /** @param {Region} region */
  constructor(region) {
    this.#region = region;
    this.#picture.append(this.#edge, this.#blade, this.#spots);
    const label = h("span", { class: "leaf-label" }, this.#label);
    const button = h("button", { type: "button", class: "leaf" }, this.#picture, label);
    this.element = tappable(button, { on: "leaf", region });
  }

  /** @param {Scene} scene @param {Words} t */
  show(scene, t) {
    const { view, lit, names, suggested, recent, pencilled = [] } = scene;
    const [region, leaf, pose] = [this.#region, this.element, this.pose];
    const [planned, last, pencil] = [suggested, recent, pencilled].map(
      (events) => events.find((event) => event.kind === "totem" && event.region === region)?.player,
    );
    const [{ red, blue }, state] = [view.leaves[region], view.regions[region]];
    const edge = planned ? "suggested" : lit.leaves.has(region) ? "lit" : pencil && "pencilled";
    set(leaf, "data-lit", lit.leaves.has(region));
    set(leaf, "data-suggested", Boolean(planned));
    set(leaf, "data-recent", last);
    set(leaf, "data-pose", pose);
    set(this.#picture, "viewBox", leafBox(pose));
    if (changed(this.#edge, pose, edge)) draw(this.#edge, edgeArt(pose, edge));
    if (changed(this.#blade, pose)) draw(this.#blade, bladeArt(region, pose));
    this.showSpots(view, last);
    if (!changed(this.#label, red, blue, state.sums.red, state.sums.blue, planned, t, names.red, names.blue)) return;
    draw(this.#label, labelArt(region, state));
    caption(leaf, hinted(t, Boolean(planned), describeLeaf(t, view, names, region)));
  }

  /** @param {Scene["view"]} view @param {Player} [recent] Who coloured a spot in the last turn. */
  showSpots(view, recent) {
    const spots = view.leaves[this.#region];
    if (changed(this.#spots, spots.red, spots.blue, recent, this.pose))
      draw(this.#spots, spotsArt(this.#region, spots, this.pose, recent));
  }
}
