// What a player has pencilled for one split: for each group that the chooser might take, both sides' moves.
// It lives in memory alone, and the engine judges every line of it on a copy of the game.

/** @import { Game, Group, Player } from "../../../pkg/marabunta.js" */
/** @import { Match } from "../../play/match.js" */

/** @param {Game} game @param {string[]} moves Plays all of them or none, and says which. */
function tryAll(game, moves) {
  let played = 0;
  try {
    for (; played < moves.length; played++) game.play(moves[played]);
    return true;
  } catch {
    while (played--) game.undo();
    return false;
  }
}

/**
 * The part of a planned turn that can be played. An item whose moves no longer fit is left out whole.
 * @param {Game} game A copy, on which it is played. @param {string[]} planned
 */
function whatFits(game, planned) {
  /** @type {string[][]} */
  const items = [];
  for (const move of planned) {
    if (move.startsWith("use") || !items.length) items.push([]);
    items.at(-1)?.push(move);
  }
  return items.filter((moves) => tryAll(game, moves)).flat();
}

/** Ends the turn as it stands, giving up what is open. Null if the rules ask for more first. @param {Game} game A copy. */
function closing(game) {
  const skips = [];
  while (tryAll(game, ["skip"])) skips.push("skip");
  return tryAll(game, ["end"]) ? [...skips, "end"] : null;
}

export class Sketch {
  /** By the group that the chooser takes. @type {Record<Group, Record<Player, string[]>>} */
  turns = { tile: { red: [], blue: [] }, rest: { red: [], blue: [] } };
  #match;

  /** @param {Match} match Its split or its choice is due. @param {string[]} opening The split, unless that has been made. */
  constructor(match, opening) {
    const { moves, splitter, toMove } = match.view;
    this.#match = match;
    this.at = moves;
    this.opening = opening;
    this.owner = /** @type {Player} */ (toMove);
    this.splitter = splitter;
    /** @type {Player} */
    this.chooser = splitter === "red" ? "blue" : "red";
  }

  /**
   * The moves that lead to the end of a player's pencilling, and how many of them come before it.
   * The chooser goes first, so the splitter has no line while the chooser's turn cannot be ended.
   * @param {Group} group @param {Player} player
   */
  line(group, player) {
    const turns = this.turns[group];
    const start = [...this.opening, `take ${group}`];
    const first = [...start, ...turns[this.chooser]];
    if (player === this.chooser) return { moves: first, before: start.length };
    /** @param {Game} game */
    const second = (game) => {
      const end = closing(game);
      return end && { moves: [...first, ...end, ...whatFits(game, turns[player])], before: first.length + end.length };
    };
    return this.#match.trying(first, second, this.at);
  }

  /** @param {Group} group */
  items(group) {
    return this.#match
      .trying(this.opening, (game) => game.view().items, this.at)
      .filter((item) => item.group === group);
  }

  /** The score after all that is pencilled for a group. @param {Group} group */
  score(group) {
    const { moves = [] } = this.line(group, this.splitter) ?? this.line(group, this.chooser) ?? {};
    return this.#match.trying(moves, (game) => game.view().score, this.at);
  }

  /** @param {Group} group */
  rubOut(group) {
    this.turns[group] = { red: [], blue: [] };
  }

  /** What can still be played of the owner's part, when the real game has come to the start of that turn. */
  due() {
    const { view, game } = this.#match;
    if (view.phase !== "resolve" || view.toMove !== this.owner || view.moves < this.at) return [];
    const played = game.history(this.at);
    const [take, ...since] = played.slice(this.opening.length);
    const taken = take?.events[0];
    if (taken?.kind !== "take" || this.opening.some((split) => split !== played[0].text)) return [];
    if (since.some(({ kind, player }) => kind === "roll" || player === this.owner)) return [];
    return this.#match.trying([], (copy) => whatFits(copy, this.turns[taken.take][this.owner]));
  }
}
