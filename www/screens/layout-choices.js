// The maps and sheets that a new game can be played on, each with its thumbnail.

import { picture } from "../ui/dom.js";
import { EFFECTS, ant, anthill, at, box, inked } from "../table/art.js";
import { thumbnail } from "../table/ground.js";
import { SIDES } from "../play/players.js";

/** @import { MapFile, Setup, SheetFile, Side } from "../../pkg/marabunta.js" */
/** @import { Needs } from "./host.js" */
/** @import { Files } from "../storage/layouts.js" */

/** The empty table of a setup. @param {Needs<["engine"]>} host @param {Setup} setup */
export function emptyTable({ engine }, setup) {
  const game = new engine.Game(setup);
  const view = game.view();
  game.free();
  return view;
}

/** A sheet's bonuses. The advanced side is marked with an ant. @param {SheetFile} sheet @param {boolean} advanced */
function sheetThumbnail({ crateGroups }, advanced) {
  const columns = Math.max(3, Math.ceil(crateGroups.length / 2));
  const pitch = 120 / columns;
  const bonuses = crateGroups.map(({ bonus }, index) =>
    at(((index % columns) + 0.5) * pitch - 60, index < columns ? -19 : 19, pitch / 46, EFFECTS[bonus]),
  );
  const mark = advanced ? at(66, -36, 0.75, inked(box(21, 21), "var(--accent)") + ant(), -40) : "";
  return picture(inked(box(66, 8, 42), "#fffdf7") + (bonuses.join("") || anthill) + mark, "-84 -54 168 100");
}

/**
 * @template {keyof Files} Kind
 * @param {Needs<["t", "engine", "layouts", "siteLayouts"]>} host @param {Kind} kind @param {{ value: string, label: string, layout: Files[Kind] }[]} [more]
 * @returns {(import("./controls.js").Option & { layout: Side | Files[Kind] })[]}
 */
export function layoutChoices(host, kind, more = []) {
  const site = host.siteLayouts[kind];
  const choices = [
    ...(site ? [{ value: "site", label: site.name, layout: site }] : []),
    ...SIDES.map((side) => ({ value: side, label: host.t(`side.${side}`), layout: side })),
    ...more,
    ...host.layouts.list(kind).map(({ id, file }) => ({ value: id, label: file.name, layout: file })),
  ];
  return choices.map((choice) => {
    const { cells, sheet } = emptyTable(host, { [kind]: /** @type {MapFile & SheetFile} */ (choice.layout) });
    return {
      ...choice,
      label: choice.label || host.t("new.unnamed"),
      art: kind === "map" ? thumbnail(cells) : sheetThumbnail(sheet, choice.value === "advanced"),
    };
  });
}
