// The real element, set up as the snippet would set it up.
import "../marabunta.js";
import { loadEngine } from "../engine/load.js";
import { fetchFile } from "../ui/read-file.js";

// A first roll, so that the table shows its dice. It is legal on every map and sheet.
const OPENING = ["roll 2 totem crate 0 1 3 white-0"];

/** @param {"readMap" | "readSheet"} read @param {string} [value] a side, or a file's address */
const layout = async (read, value) =>
  value?.includes("/") ? (await loadEngine())[read](await fetchFile(value)) : value;

/** @param {Record<string, string>} attributes */
async function openingRecord({ map, sheet, opponent }) {
  const setup = { map: await layout("readMap", map), sheet: await layout("readSheet", sheet) };
  return JSON.stringify({ format: 1, setup, moves: OPENING, meta: { bots: { blue: opponent } } });
}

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
   * @param {boolean} atTable else the first screen
   */
  show(attributes, colours, atTable) {
    this.#stage.style.cssText = colours.map(([name, value]) => `--marabunta-${name}:${value}`).join(";");
    // Attributes are defaults for a new game, so they need a new element. Colours must not cost the game being tried.
    const wanted = JSON.stringify([attributes, atTable]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    const game = document.createElement("marabunta-game");
    for (const [name, value] of [...attributes, ["storage-key", "off"]]) game.setAttribute(name, value);
    this.#stage.replaceChildren(game);
    if (!atTable) return;
    openingRecord(Object.fromEntries(attributes)).then(
      (record) => Object.assign(game, { record }),
      // The element reads the same files, and names what is wrong with them.
      () => {},
    );
  }

  /** @param {string} pixels Empty for the usual height. */
  setHeight(pixels) {
    /** @type {HTMLElement} */ (this.#stage.firstChild).style.height = pixels && `${pixels}px`;
  }
}
