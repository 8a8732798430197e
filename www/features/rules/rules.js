// The rules, with pictures.

import { h, picture } from "../../ui/dom.js";
import { at, box, each, inked, line } from "../../art/brushes.js";
import { EFFECTS, PIECE_BOX, die, reach, tile } from "../../art/pieces.js";
import { anthill, crate, cupcake } from "../../art/things.js";
import { number } from "../../art/writing.js";
import { glow } from "../../table/cell-art.js";
import { capital } from "../../table/describe.js";
import { RIM, ground, on } from "../../table/ground.js";
import { bounds } from "../../table/hex.js";
import { bladeArt, edgeArt, labelArt, leafBox, spotsArt } from "../../table/leaf-art.js";
import { regionIcon } from "../../table/region-icons.js";
import { REGIONS } from "../../table/scene.js";

/** @import { Effect, Region } from "../../../pkg/marabunta.js" */
/** @import { Words } from "../../text/words.js" */

/** @type {[Effect, Region][]} */
const DICE = [
  ["2", "pink"],
  ["0", "blue"],
  ["totem", "green"],
  ["crate", "yellow"],
];
/** @type {Effect[]} */
const TILES = [
  "two-crates",
  "two-totems",
  "die-twice",
  "cream-1",
  "cream-00",
  "white-0",
  "two-crosses",
  "cupcake-cross",
];
/** The bonuses that are not tiles as well. @type {Effect[]} */
const BONUSES = ["cream-2", "cream-111", "white-3", "two-cupcakes", "plus-2", "plus-3"];

function leafPicture() {
  const sums = labelArt("pink", { sums: { red: 5, blue: 3 }, leader: "red", worth: 4 });
  const leaf = edgeArt("lying") + bladeArt("pink", "lying") + spotsArt("pink", { red: 4, blue: 3 }, "lying");
  return picture(leaf + at(0, 46, 1.3, sums), leafBox("lying"));
}

function splitPicture() {
  /** @param {number} y @param {string[]} items */
  const plate = (y, items) =>
    inked(box(2, y - 36, 256, 72, 34), "#fff") +
    line(box(6, y - 32, 248, 64, 30), "#3f8a4c", 3.5) +
    each(items, (item, index) => at(130 + (index - (items.length - 1) / 2) * 53, y, 0.88, item));
  return picture(
    plate(38, [die("blue", 2), die("green", 3), die("orange", "totem"), tile("cream-1")]) +
      plate(118, [die("pink", 1), die("slate", "crate"), die("yellow", 0)]),
    "0 0 260 156",
  );
}

/** Red has a 3, and a pink 2 to write: the pink cells beside it are free, and the far ones cost an anthill. */
function adjacencyPicture() {
  const cells = [0, 1, 2].flatMap((row) =>
    [0, 1, 2, 3].map((column) => ({ row, column, icon: null, region: REGIONS[column + (row & 1) < 2 ? 1 : 3] })),
  );
  const free = [2, 6, 10].map((index) => cells[index]);
  const far = cells.filter((cell) => cell.region === "pink" && cell !== cells[5] && !free.includes(cell));
  return picture(ground(cells) + glow("red", free, far) + on(cells[5], number("red", 3)), bounds(cells, RIM).viewBox);
}

/** @param {Words} t @returns {import("../../widgets/panels.js").Content} */
export function rulesPanel(t) {
  /** @param {string} name @param {SVGElement} art */
  const illustrated = (name, art) =>
    h("section", { class: "illustrated" }, h("h3", {}, t(`rules.${name}.title`)), art, h("p", {}, t(`rules.${name}`)));
  /** @param {string} name @param {[SVGElement, string][]} entries */
  const glossary = (name, entries) =>
    h(
      "section",
      {},
      h("h3", {}, t(`rules.${name}.title`)),
      h("p", {}, t(`rules.${name}`)),
      h("ul", { class: "columns glossary" }, ...entries.map(([art, text]) => h("li", {}, art, text))),
    );
  /** @param {Effect} effect @param {string} art @param {string} [viewBox] @returns {[SVGElement, string]} */
  const explained = (effect, art, viewBox) => [
    picture(art, viewBox),
    `${/^\d$/.test(effect) ? "" : `${capital(t(`effect.${effect}`))}. `}${t(`explain.${effect}`)}`,
  ];
  const usable = /** @type {const} */ (["freely", "anthill", "no"]);

  return {
    name: "rules",
    isReadOnly: true,
    title: t("button.rules"),
    body: [
      illustrated("goal", leafPicture()),
      glossary(
        "regions",
        REGIONS.map((region) => [regionIcon(region), `${t(`region.${region}`)} (${t(`regionColour.${region}`)})`]),
      ),
      illustrated("round", splitPicture()),
      illustrated("writing", adjacencyPicture()),
      glossary("icons", [
        [picture(anthill), t("rules.anthill")],
        [picture(cupcake()), t("cell.about.cupcake")],
        [picture(crate), t("cell.about.crate")],
      ]),
      glossary(
        "dice",
        DICE.map(([face, region]) => explained(face, die(region, face), PIECE_BOX)),
      ),
      glossary(
        "tiles",
        TILES.map((name) => explained(name, tile(name), PIECE_BOX)),
      ),
      glossary(
        "bonuses",
        BONUSES.map((bonus) => explained(bonus, EFFECTS[bonus])),
      ),
      glossary("end", []),
      glossary(
        "table",
        usable.map((how) => [picture(reach("red", how), "-15 -15 30 30"), t(`rules.usable.${how}`)]),
      ),
      glossary("keys", []),
      h("p", { class: "credits" }, t("new.credits")),
    ],
  };
}
