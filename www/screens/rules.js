// The rules, with pictures.

import { h, picture } from "../ui/dom.js";
import { EFFECTS, PIECE_BOX, anthill, at, colour, crate, cupcake, line, number, piece } from "../table/art.js";
import { ground, printed } from "../table/ground.js";
import { bounds, centre, hexagon } from "../table/hex.js";
import { usableArt } from "../table/items.js";
import { LEAF, leafArt } from "../table/leaf.js";
import { REGIONS } from "../table/scene.js";
import { emptyTable } from "./layout-choices.js";

/** @import { Effect, Region } from "../../pkg/marabunta.js" */
/** @import { Words } from "../text/words.js" */

export const needs = /** @type {const} */ (["t", "engine"]);
/** @typedef {import("./host.js").Needs<typeof needs>} Host */
export const words = "rules";
export const styles = [new URL("./more.css", import.meta.url)];

/** @type {[Effect, Region | null][]} */
const DICE = [
  ["2", "pink"],
  ["0", null],
  ["totem", "green"],
  ["crate", null],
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

/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {Host} host */
function leafPicture(host) {
  const backdrop = emptyTable(host, {});
  const pink = { ...backdrop.regions.pink, sums: { red: 5, blue: 3 }, leader: /** @type {const} */ ("red"), worth: 4 };
  return picture(
    leafArt("pink", {
      leaves: { ...backdrop.leaves, pink: { red: 4, blue: 3 } },
      regions: { ...backdrop.regions, pink },
    }),
    LEAF.viewBox,
  );
}

function splitPicture() {
  /** @type {[Effect, Region | null][]} */
  const items = [
    ["2", "blue"],
    ["3", "green"],
    ["totem", "orange"],
    ["cream-1", null],
    ["1", "pink"],
    ["crate", null],
    ["0", null],
  ];
  const pieces = items.map(([effect, region], index) =>
    at(24 + (index % 4) * 50, index < 4 ? 24 : 88, 1, piece(EFFECTS[effect], region, index === 3)),
  );
  return picture(pieces.join("") + line("M0 56H200", "var(--ink)", 2, 'stroke-dasharray="5 6"'), "0 0 200 112");
}

/** Red has a 3, and a pink 2 to write: the pink cells beside it are free, and the far ones cost an anthill. */
function adjacencyPicture() {
  const cells = [0, 1, 2].flatMap((row) =>
    [0, 1, 2, 3].map((column) => ({ row, column, icon: null, region: REGIONS[column + (row & 1) < 2 ? 1 : 3] })),
  );
  const marks = cells.map((cell, index) => {
    const touching = [2, 5, 6, 10].includes(index);
    const glow = `<path d="${hexagon(22)}" fill="${touching ? "#fffb" : "none"}" stroke="${colour("red")}" stroke-width="${touching ? 3 : 1.7}" stroke-dasharray="${touching ? 0 : 4}"/>`;
    return at(
      centre(cell).x,
      centre(cell).y,
      1,
      index === 5 ? number("red", 3) : (cell.region === "pink" ? glow : "") + printed(cell),
    );
  });
  return picture(ground(cells) + marks.join(""), bounds(cells).viewBox);
}

/** @param {Host} host @returns {import("./panels.js").Content} */
export function screen(host) {
  const { t } = host;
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
      h("ul", { class: "glossary" }, ...entries.map(([art, text]) => h("li", {}, art, text))),
    );
  /** @param {Effect} effect @param {string} art @param {string} [viewBox] @returns {[SVGElement, string]} */
  const explained = (effect, art, viewBox) => [
    picture(art, viewBox),
    `${/^\d$/.test(effect) ? "" : `${capital(t(`effect.${effect}`))}. `}${t(`explain.${effect}`)}`,
  ];
  const usable = /** @type {const} */ (["freely", "anthill", "no"]);

  return {
    name: "rules",
    title: t("button.rules"),
    body: [
      illustrated("goal", leafPicture(host)),
      illustrated("round", splitPicture()),
      illustrated("writing", adjacencyPicture()),
      glossary("icons", [
        [picture(anthill), t("rules.anthill")],
        [picture(cupcake), t("cell.about.cupcake")],
        [picture(crate), t("cell.about.crate")],
      ]),
      glossary(
        "dice",
        DICE.map(([face, region]) => explained(face, piece(EFFECTS[face], region, false), PIECE_BOX)),
      ),
      glossary(
        "tiles",
        TILES.map((tile) => explained(tile, piece(EFFECTS[tile], null, true), PIECE_BOX)),
      ),
      glossary(
        "bonuses",
        BONUSES.map((bonus) => explained(bonus, EFFECTS[bonus])),
      ),
      glossary("end", []),
      glossary(
        "table",
        usable.map((how) => [picture(usableArt("red", how), "-10 -10 20 20"), t(`rules.usable.${how}`)]),
      ),
      glossary("keys", []),
      h("p", { class: "credits" }, t("new.credits")),
    ],
  };
}
