// The puzzles that can be played: the mined ones, fetched when they are first wanted, and the player's own mistakes.

import { matching } from "../../play/puzzles.js";
import { inOrder } from "../../storage/progress-form.js";
import { fetchFile } from "../../ui/read-file.js";

/** @import { Puzzle, Wish } from "../../play/puzzles.js" */

/** @type {Puzzle[] | null} */
let mined = null;

/** @returns {Promise<Puzzle[]>} */
export const minedPuzzles = async () =>
  (mined ??= JSON.parse(await fetchFile(new URL("../../../puzzles/puzzles.json", import.meta.url).href)));

/** @param {Puzzle[]} puzzles @param {import("../../storage/progress-form.js").Progress} progress @param {Wish} wish @returns {Puzzle[]} */
export const wishedFor = (puzzles, progress, wish) =>
  wish.kind === "own" ? inOrder(progress.mistakes).reverse() : matching(puzzles, wish);
