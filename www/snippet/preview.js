// The real element, set up as the snippet would set it up.
import "../marabunta.js";

// A first roll, so that the table shows its dice. It is legal on every map and sheet.
const OPENING = ["roll 2 totem crate 0 1 3 white-0"];

export class Preview {
  #stage;
  #shown = "";

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * @param {[string, string][]} attributes
   * @param {[string, string][]} colours
   * @param {boolean} atTable else the new-game screen
   */
  show(attributes, colours, atTable) {
    this.#stage.style.cssText = colours.map(([name, value]) => `--marabunta-${name}:${value}`).join(";");
    // Attributes are defaults for a new game, so they need a new element. Colours must not cost the game being tried.
    const wanted = JSON.stringify([attributes, atTable]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    const game = document.createElement("marabunta-game");
    for (const [name, value] of [...attributes, ["storage-key", "off"]]) game.setAttribute(name, value);
    const { map, sheet, opponent } = Object.fromEntries(attributes);
    const record = { format: 1, setup: { map, sheet }, moves: OPENING, meta: { bots: { blue: opponent } } };
    if (atTable) Object.assign(game, { record: JSON.stringify(record) });
    this.#stage.replaceChildren(game);
  }

  /** @param {string} pixels Empty for the usual height. */
  setHeight(pixels) {
    /** @type {HTMLElement} */ (this.#stage.firstChild).style.height = pixels && `${pixels}px`;
  }
}
