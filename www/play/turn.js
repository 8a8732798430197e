// What a person has picked but not yet played: a split in the making, or the selected item.
// It only ever chooses among the engine's legal moves.

/** @import { Item, LegalMove, Player, Region, View } from "../../pkg/marabunta.js" */
/** @import { Match } from "./match.js" */

/**
 * What a person has pointed at.
 * @typedef {{ on: "cell", cell: string } | { on: "leaf", region: Region } | { on: "item", item: Item }
 *   | { on: "group", player: Player, group: number } | { on: "band", band: number } | { on: "button" }} Target
 */
/**
 * What a tap comes to. With none of these it is only a question.
 * @typedef {object} Response
 * @property {string[]} [moves] To be played.
 * @property {"lastAnthill" | "end" | "skip" | "untouched"} [loss] To be confirmed first.
 * @property {string} [refused] The reason.
 * @property {boolean} [selected] The selection changed.
 */

/**
 * The items on the second plate. A split starts with the tile there alone, which saves a tap.
 * @param {View} view @param {boolean} [tileLower] @returns {Set<Item>}
 */
export function lowerBand(view, tileLower = true) {
  const lower = view.items.filter((item) => item.group === (tileLower ? "tile" : "rest"));
  return new Set(lower.length ? lower.map((item) => item.name) : ["tile"]);
}

export class Turn {
  /** The `use`, and for `die-twice` the `copy`, that the next tap on the table plays first. @type {LegalMove[]} */
  #selection = [];
  /** The items on the second plate. @type {Set<Item>} */
  lower = new Set(["tile"]);
  /** Whether a split is still as the roll left it. */
  untouched = true;
  /** Whether the player has asked to see the cells that cost an anthill. */
  wantsAnthill = false;
  #match;
  #onChange;

  /** @param {Match} match @param {() => void} [onChange] Called when a tap or `arrange` changes the split or the selection. */
  constructor(match, onChange = () => {}) {
    this.#match = match;
    this.#onChange = onChange;
    this.follow();
  }

  /** Starts afresh after the position has changed. @param {string[]} [planned] Moves whose item is to be selected. */
  follow(planned = []) {
    const { view, legal } = this.#match;
    this.wantsAnthill = false;
    // After an undo back into the split, the groups stay as they were offered.
    if (view.phase !== "split") this.lower = lowerBand(view, this.lower.has("tile"));
    this.untouched = view.phase !== "choose" && (this.untouched || view.phase !== "split");
    // Crates come after the free numbers, which their bonuses may need; what costs an anthill comes last.
    const cost = (/** @type {LegalMove} */ move) =>
      this.#item(move)?.usable[this.#player] === "freely" ? Number(move.opens?.step === "crate") : 2;
    const starts = legal.filter((move) => move.kind === "use");
    starts.sort(
      (a, b) => cost(a) - cost(b) || this.#items.indexOf(a.item ?? "tile") - this.#items.indexOf(b.item ?? "tile"),
    );
    const start = legal.find((move) => move.item && move.text === planned[0]) ?? starts.at(0);
    const copy = start?.next?.find((move) => move.item && start.text === planned[0] && move.text === planned[1]);
    this.#selection = [start, copy].filter((move) => move !== undefined);
    const split = legal.find((move) => move.dice && move.text === planned[0]);
    if (split) [this.lower, this.untouched] = [new Set(["tile", ...(split.dice ?? [])]), false];
  }

  /** Sets out a split in the making. @param {Item[]} lower */
  arrange(lower) {
    if (this.#match.view.phase !== "split") return;
    this.lower = new Set(this.#items.filter((item) => lower.includes(item)));
    this.untouched &&= this.lower.size === 1 && this.lower.has("tile");
    this.#onChange();
  }

  toggleAnthill() {
    this.wantsAnthill = !this.wantsAnthill;
    this.#onChange();
  }

  get #items() {
    return this.#match.view.items.map((item) => item.name);
  }

  get #player() {
    return /** @type {Player} */ (this.#match.view.toMove);
  }

  /** @param {LegalMove | undefined} move */
  #item(move) {
    return this.#match.view.items.find((item) => item.name === move?.item);
  }

  get selected() {
    return this.#selection.flatMap((move) => move.item ?? []);
  }

  /** The effect whose step is asked for. A selected totem die opens none. */
  get effect() {
    return this.#selection.length ? (this.#selection.at(-1)?.opens ?? null) : this.#match.view.effect;
  }

  /** The leaf that a selected totem die would colour. */
  get leaf() {
    return (!this.effect && this.#item(this.#selection.at(-1))?.region) || null;
  }

  get #steps() {
    return this.#selection.length ? (this.#selection.at(-1)?.next ?? []) : this.#match.legal;
  }

  /** The dice that `die-twice` offers, whether or not one of them is selected. */
  get #copies() {
    return [...this.#match.legal, ...(this.#selection[0]?.next ?? [])].filter((move) => move.kind === "copy");
  }

  /** The move of the primary button, if there is one. */
  get primary() {
    const withTile = this.#items
      .filter((item) => item !== "tile" && this.lower.has(item) === this.lower.has("tile"))
      .join();
    return this.#match.legal.find((move) =>
      move.dice ? move.dice.join() === withTile : ["roll", "end", "skip"].includes(move.kind),
    );
  }

  lit() {
    /** @type {{ cells: Map<string, "free" | "anthill">, leaves: Set<Region>, groups: Set<number>, items: Set<Item> }} */
    const lit = { cells: new Map(), leaves: new Set(), groups: new Set(), items: new Set() };
    for (const { kind, cell, region, group } of this.#steps) {
      if (cell) lit.cells.set(cell, kind === "anthill" ? "anthill" : "free");
      if (region) lit.leaves.add(region);
      if (group) lit.groups.add(group);
    }
    if (this.leaf) lit.leaves.add(this.leaf);
    if (this.effect?.step === "copy") lit.items = new Set(this.#copies.flatMap((move) => move.item ?? []));
    return lit;
  }

  /** @param {{ on: string }} pointed A `Target`; anything else is only a question. @returns {Response} */
  respond(pointed) {
    const tap = /** @type {Target} */ (pointed);
    const { view } = this.#match;
    const step = this.effect?.step;
    switch (tap.on) {
      case "button":
        return this.#press();
      case "band":
        return this.#take(tap.band === 1);
      case "item":
        return this.#pick(tap.item);
      case "cell":
        if (view.phase !== "resolve") return { refused: `phase.${view.phase}` };
        // Trying it with an anthill gets the whole reason: that there is none left.
        return this.#step((move) => move.cell === tap.cell, `${step === "cross" ? "cross" : "anthill"} ${tap.cell}`);
      case "leaf":
        if (this.leaf) return tap.region === this.leaf ? { moves: this.#with() } : { refused: "otherLeaf" };
        return step === "totem" ? this.#step((move) => move.region === tap.region, `totem ${tap.region}`) : {};
      case "group":
        if (step !== "crate") return {};
        return tap.player === this.#player
          ? this.#step((move) => move.group === tap.group, `crate ${tap.group}`)
          : { refused: "otherSheet" };
      default:
        return {};
    }
  }

  /** @param {...string} moves */
  #with(...moves) {
    return [...this.#selection.map((move) => move.text), ...moves];
  }

  /** @param {(move: LegalMove) => boolean} matches @param {string} attempt What is asked of the engine for a reason. @returns {Response} */
  #step(matches, attempt) {
    const move = this.#steps.find(matches);
    if (!move) return { refused: this.leaf ? "totemDie" : this.#match.whyNot(this.#with(attempt)) };
    const lastAnthill = move.kind === "anthill" && this.#match.view.sheets[this.#player].anthills === 1;
    return { moves: this.#with(move.text), loss: lastAnthill ? "lastAnthill" : undefined };
  }

  /** @returns {Response} */
  #press() {
    const { view, legal } = this.#match;
    const move = this.primary;
    const givesUp = (move?.kind === "end" || move?.kind === "skip") && legal.length > 1 ? move.kind : undefined;
    // Roll and Offer are one button, so a slow second tap must not give a split away unseen.
    if (move) return { moves: [move.text], loss: move.dice && this.untouched ? "untouched" : givesUp };
    if (view.phase !== "resolve") return { refused: view.phase === "split" ? "emptyGroup" : `phase.${view.phase}` };
    return { refused: this.#match.whyNot([view.effect ? "skip" : "end"]) };
  }

  /** @param {boolean} lower @returns {Response} */
  #take(lower) {
    const group = this.lower.has("tile") === lower ? "tile" : "rest";
    const move = this.#match.legal.find(({ take }) => take === group);
    return move ? { moves: [move.text] } : {};
  }

  /** @param {Item} item @returns {Response} */
  #pick(item) {
    const { view, legal } = this.#match;
    if (view.phase === "split") this.arrange(this.#items.filter((each) => this.lower.has(each) !== (each === item)));
    if (view.phase !== "resolve") return {};
    const isItem = (/** @type {LegalMove} */ move) => move.item === item;
    const copy = this.#copies.find(isItem);
    const [start, first] = [legal.find(isItem), this.#selection.at(0)];
    if (copy) {
      this.#selection = first?.kind === "use" ? [first, copy] : [copy];
    } else if (start) {
      // A second tap puts `die-twice` down again, so that a die can be picked for its normal use.
      const putDown = start === first && start.opens?.step === "copy";
      this.#selection = [(putDown && legal.find((move) => move.item && move !== start)) || start];
    } else {
      const copying = this.#copies.length > 0 && item !== "tile";
      return {
        refused: this.#match.whyNot(copying ? [...(view.effect ? [] : ["use tile"]), `copy ${item}`] : [`use ${item}`]),
      };
    }
    this.wantsAnthill = false;
    this.#onChange();
    return { selected: true };
  }
}
