// A sheet being filled in: its file, except that a new group has no bonus yet.

/** @import { Bonus, SheetFile } from "../../../pkg/marabunta.js" */
/** @typedef {Omit<SheetFile, "crateGroups"> & { crateGroups: { crates: number, bonus: Bonus | null }[] }} SheetDraft */
/** @typedef {{ min: number, max: number }} Range */
/** @typedef {{ part: "anthills" | "cupcakes" | "groups", index: number }} Selection */

/** What the controls offer. The engine has the last word. */
export const RANGES = {
  anthills: { min: 1, max: 4 },
  cupcakes: { min: 0, max: 16 },
  points: { min: 0, max: 9 },
  groups: { min: 0, max: 10 },
  crates: { min: 1, max: 6 },
};

/** @type {Bonus[]} */
export const BONUSES = [
  "cream-1",
  "cream-2",
  "cream-111",
  "white-0",
  "white-3",
  "two-totems",
  "two-crosses",
  "two-cupcakes",
  "plus-2",
  "plus-3",
];

/** @param {any} value @param {Range} range */
export const within = (value, { min, max }) => Number.isInteger(value) && value >= min && value <= max;

/** @param {unknown} list @param {Range} length @param {(item: any) => boolean} each */
const isList = (list, length, each) => Array.isArray(list) && within(list.length, length) && list.every(each);

/** Whether a stored value can be drawn as a sheet. It need not be playable. @param {any} file */
export const isSheetDraft = (file) =>
  typeof file?.name === "string" &&
  within(file.anthills, RANGES.anthills) &&
  isList(file.cupcakePoints, RANGES.cupcakes, (points) => within(points, RANGES.points)) &&
  isList(
    file.crateGroups,
    RANGES.groups,
    (group) => within(group?.crates, RANGES.crates) && [null, ...BONUSES].includes(group.bonus),
  );
