// What differs between a map and a sheet, outside their panes.

import { freshId } from "../../storage/store.js";
import { picture } from "../../ui/dom.js";
import { at, line } from "../../art/brushes.js";
import { EFFECTS } from "../../art/pieces.js";
import { thumbnail } from "../../table/ground.js";
import { bounds, centre, hexagon } from "../../table/hex.js";
import { cratesArt } from "../../table/sheet-art.js";
import { USUAL, blankGrid, gridOf, isMapDraft, landOf, rowsOf, trimmed } from "./grid.js";
import { isSheetDraft } from "./sheet-draft.js";

/** @import { MapFile } from "../../../pkg/marabunta.js" */
/** @import { Desk } from "./editor.js" */
/** @import { SheetDraft } from "./sheet-draft.js" */
/**
 * @template File
 * @typedef {object} Kind
 * @property {"map" | "sheet"} name
 * @property {(file: unknown) => boolean} fits Whether a stored draft can be shown.
 * @property {(text: string) => File} read The engine's check.
 * @property {(file: File) => File} toDraft
 * @property {(file: File) => File} trimmed Without what was only room to work in.
 * @property {Record<string, () => File>} starts
 * @property {(file: File) => SVGElement} thumbnail
 */

/** A photo is easier to line up with room around the board. */
const TRACING = { columns: 13, rows: 13 };

/** @param {Desk} desk @returns {Kind<MapFile>} */
export function mapKind({ engine }) {
  const blank = (/** @type {import("./grid.js").Size} */ size) => ({ name: "", rows: rowsOf(blankGrid(size)) });
  return {
    name: "map",
    fits: isMapDraft,
    read: (text) => engine.readMap(text),
    toDraft: (file) => ({ ...file, rows: rowsOf(gridOf(file, USUAL)) }),
    trimmed: (file) => engine.readMap(JSON.stringify({ ...file, rows: rowsOf(trimmed(gridOf(file))) })),
    starts: {
      blank: () => blank(USUAL),
      photo: () => blank(TRACING),
      basic: () => engine.builtInMap("basic"),
      advanced: () => engine.builtInMap("advanced"),
      random: () => engine.generateMap({ seed: freshId() }),
      scattered: () => engine.generateMap({ seed: freshId(), scattered: true }),
    },
    thumbnail(file) {
      const land = landOf(gridOf(file));
      if (land.length > 0) return thumbnail(land);
      const { spots } = blankGrid({ columns: 4, rows: 5 });
      return picture(
        line(spots.map((spot) => hexagon(23, centre(spot))).join(""), "var(--edge)", 2),
        bounds(spots).viewBox,
      );
    },
  };
}

/** @param {Desk} desk @returns {Kind<SheetDraft>} */
export const sheetKind = ({ engine }) => ({
  name: "sheet",
  fits: isSheetDraft,
  read: (text) => engine.readSheet(text),
  toDraft: (file) => file,
  trimmed: (file) => file,
  starts: {
    blank: () => ({ name: "", anthills: 2, cupcakePoints: [], crateGroups: [] }),
    basic: () => engine.builtInSheet("basic"),
    advanced: () => engine.builtInSheet("advanced"),
  },
  thumbnail({ crateGroups }) {
    const rows = crateGroups.map(({ crates, bonus }, index) =>
      at(
        16,
        14 + index * 38,
        1,
        cratesArt("red", crates, 0, 6).markup + (bonus ? at(226, 17, 0.9, EFFECTS[bonus]) : ""),
      ),
    );
    const height = Math.max(6, rows.length) * 38 + 24;
    return picture(
      `<rect width="276" height="${height}" rx="18" fill="#fff" stroke="var(--edge)" stroke-width="4"/>${rows.join("")}`,
      `0 0 276 ${height}`,
    );
  },
});
