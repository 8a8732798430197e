// The things on the table in words, for screen readers and for anyone who asks.

import { PLAYERS, REGIONS } from "./scene.js";

/** @import { CellView, GameEvent, ItemView, Player, Region, View } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */
/** @import { Tap } from "./scene.js" */
/** @typedef {Record<Player, string>} Names */

/** @param {(string | false | null | undefined)[]} parts @param {string} [separator] */
export const joined = (parts, separator = " ") => parts.filter(Boolean).join(separator);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A thing's name, and whether a hint marks it. @param {Words} t @param {boolean} suggested @param {string} thing */
export const hinted = (t, suggested, thing) => (suggested ? t("hint.marked", { thing }) : thing);

/** A cell's name with the mark that a hint has for it. @param {Words} t @param {GameEvent} plan @param {number} order @param {string} thing */
export const describePlan = (t, plan, order, thing) =>
  plan.kind === "write" ? t("hint.write", { order, thing, value: plan.value }) : t("hint.cross", { order, thing });

/** @param {Words} t @param {CellView} cell @param {Names} names @param {"free" | "anthill"} [lit] */
export function describeCell(t, { name, region, icon, mark, anthill }, names, lit) {
  const holds =
    mark?.kind === "number"
      ? t("cell.number", { value: mark.value, name: names[mark.player] })
      : t(mark ? "cell.cross" : "cell.free");
  return joined(
    [
      name,
      t(`region.${region}`),
      icon && t(`cell.${icon}`),
      holds,
      anthill && t("cell.anthill"),
      lit && t(`cell.lit.${lit}`),
    ],
    ", ",
  );
}

/** @param {Words} t @param {View} view @param {Names} names @param {Region} region */
export function describeLeaf(t, view, names, region) {
  const { sums, leader, worth, whiteSpots } = view.regions[region];
  return joined([
    t("leaf.sums", { leaf: t(`leaf.${region}`), red: sums.red, blue: sums.blue }),
    leader ? t("leaf.leader", { name: names[leader], count: worth }) : t("leaf.tied"),
    t("leaf.spots", { ...view.leaves[region], white: whiteSpots }),
  ]);
}

/** @param {Words} t @param {View} view @param {Player} player @param {number} group From 1. */
export function describeGroup(t, view, player, group) {
  const { crates, bonus } = view.sheet.crateGroups[group - 1];
  return `${t("group.state", { group, ticked: view.sheets[player].crates[group - 1], crates })} ${t(`explain.${bonus}`)}`;
}

/** @param {Words} t @param {View} view @param {Player} player @param {(Tap & { on: "sheet" })["part"]} part */
export function describeSheetPart(t, view, player, part) {
  const { points, anthills, cupcakes } = view.sheets[player];
  const next = view.sheet.cupcakePoints.at(cupcakes);
  if (part === "score") return t("sheet.about.score", { track: points, leaves: view.score[player] - points });
  if (part === "track") return t("sheet.about.track", { count: points });
  if (part === "anthills") return t("sheet.about.anthills", { count: anthills });
  return next === undefined ? t("sheet.about.noCupcakes") : t("sheet.about.cupcakes", { count: next });
}

/** An item by name, such as "2 in Clover". @param {Words} t @param {{ effect: string, region: Region | null }} item */
export function nameItem(t, { effect, region }) {
  if (!region) return t(`effect.${effect}`);
  return effect === "totem"
    ? t("item.totem", { region: t(`inRegion.${region}`) })
    : t("item.number", { value: effect, region: t(`inRegion.${region}`) });
}

/**
 * @param {Words} t @param {View} view
 * @param {Names | null} names With these, it also says who could use the item, or who holds it.
 * @param {ItemView} item
 */
export function describeItem(t, view, names, item) {
  if (!names) return nameItem(t, item);
  const state = item.used
    ? [t("item.used")]
    : (item.holder ? [item.holder] : PLAYERS).map((player) =>
        t(`item.usable.${item.usable[player]}`, { name: names[player] }),
      );
  return [nameItem(t, item), ...state].join("; ");
}

/** What is left before each of the three endings. @param {View} view */
export const nearness = (view) => ({
  cupcakes: view.freeCupcakes,
  spots: Math.min(...REGIONS.map((region) => view.regions[region].whiteSpots)),
  cells: Math.min(...REGIONS.map((region) => view.regions[region].freeCells)),
});

/** Whether the score decided the game, and not a resignation or the clock. @param {View} view */
export const isCounted = ({ result }) => result?.reasons.every((reason) => reason !== "resigned" && reason !== "time");

/** What ended the game, unless the verdict has said so. @param {Words} t @param {View} view */
export const describeEnd = (t, view) => (isCounted(view) ? describeEndings(t, view) : "");

/** @param {Words} t @param {View} view */
export const describeEndings = (t, view) =>
  joined((view.result?.reasons ?? view.endings).map((ending) => t(`ending.${ending}`))) ||
  t("bar.endings", nearness(view));

/** The tile that is printed to come when the others are gone. */
export const LAST_TILE = "cupcake-cross";

/** The tiles to come, in an order that tells nothing of the draw. @param {View} view */
export const tilesToCome = (view) => [...view.tilesToCome].sort();

/** @param {Words} t @param {View} view */
export function describeTiles(t, view) {
  const names = tilesToCome(view).map((tile) => t(`effect.${tile}`));
  const after = !view.tilesToCome.includes(LAST_TILE) && t("items.then", { tile: t(`effect.${LAST_TILE}`) });
  return joined([t("items.toCome", { tiles: names.join(", ") }), after]);
}

/** What a die or the tile does or, if a player would find it hard to use, who would. @param {Words} t @param {Names} names @param {ItemView} item */
function explainItem(t, names, item) {
  const { effect, holder, usable } = item;
  const hard = PLAYERS.filter((player) => usable[player] !== "freely");
  if (holder || !hard.length) return t(`explain.${effect}`);
  const who =
    usable.red === usable.blue
      ? [t(`item.usable.${usable.red}.both`)]
      : hard.map((player) => t(`item.usable.${usable[player]}`, { name: names[player] }));
  const isPlain = item.region && effect !== "totem";
  return isPlain ? `${nameItem(t, item)}: ${who.join("; ")}.` : `${t(`explain.${effect}`)} ${capital(who.join("; "))}.`;
}

/**
 * What a thing on the table is, and what it does.
 * @param {Words} t @param {View} view @param {Names} names @param {Tap} tap
 */
export function explain(t, view, names, tap) {
  switch (tap.on) {
    case "cell": {
      const cell = view.cells.find(({ name }) => name === tap.cell);
      return cell
        ? joined([`${describeCell(t, cell, names)}.`, cell.icon && !cell.mark && t(`cell.about.${cell.icon}`)])
        : "";
    }
    case "leaf":
      return describeLeaf(t, view, names, tap.region);
    case "group":
      return describeGroup(t, view, tap.player, tap.group);
    case "sheet":
      return describeSheetPart(t, view, tap.player, tap.part);
    case "item": {
      const item = view.items.find(({ name }) => name === tap.item);
      return item ? explainItem(t, names, item) : describeTiles(t, view);
    }
    case "band":
      return t("note.usable");
    case "button":
      return t(`about.${tap.name}`);
    case "tiles":
      return describeTiles(t, view);
    case "endings":
      return describeEndings(t, view);
  }
}
