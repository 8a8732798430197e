// Pictures are baked into plain paths that look the same.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { readFileSync } from "node:fs";
import { ant, flag } from "../../www/art/ants.js";
import { apart, at, faded, flat, mirror, oval, times } from "../../www/art/brushes.js";
import { logo } from "../../www/art/logo.js";
import { EFFECTS, die, tile } from "../../www/art/pieces.js";
import { bake } from "../../www/ui/bake.js";

await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

const written = (shapes) =>
  shapes.map(({ tag, attributes }) => {
    const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
    return `<${tag} ${pairs.join(" ")}/>`;
  });
const pixels = (markup) =>
  new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-80 -80 160 160" stroke-linecap="round" stroke-linejoin="round"><path d="M-80-80H80V80H-80Z" fill="#fff"/>${markup.replace(/var\([^)]+\)/g, "#48c")}</svg>`,
  ).render().pixels;

test("a baked picture has no transform or opacity, and the same pixels", () => {
  const pictures = [
    ...Object.keys(EFFECTS).map((effect) => at(3, -2, 2, tile(effect), 20)),
    at(0, 0, 2, mirror(die("pink", "totem")), -35),
    at(0, 60, "-0.9 0.9", ant("blue", "cheer", "glad")),
    at(0, 40, 1.5, flag("red", "+4")),
    at(0, 0, 0.25, logo()),
  ];
  for (const [index, picture] of pictures.entries()) {
    const baked = written(bake(picture)).join("");
    assert.doesNotMatch(baked, /transform| opacity|undefined|NaN/);
    const [before, after] = [pixels(picture), pixels(baked)];
    const differing = before.filter((level, place) => Math.abs(level - after[place]) > 90).length;
    assert.ok(differing < 12, `picture ${index}: ${differing} levels differ`);
  }
});

test("shapes that lie apart become one path for each paint, and fades multiply", () => {
  const dots = times(9, (index) => at(index * 10, 0, 1, flat(oval(0, 0, 3), index % 2 ? "red" : "blue", 0.5)));
  const shapes = bake(faded(0.5, apart(dots))).map(({ attributes }) => attributes);
  assert.deepEqual(
    shapes.map((shape) => [shape.fill, shape["fill-opacity"], shape.d.match(/M/g).length]),
    [
      ["blue", "0.25", 5],
      ["red", "0.25", 4],
    ],
  );
});
