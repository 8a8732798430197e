// Home screens want PNG, so the icons are drawn from the one SVG at each build.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const ready = initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));

/** @returns {Promise<import("./bundle.js").Files>} */
export async function drawIcons() {
  await ready;
  const svg = await readFile("www/site/icon.svg", "utf8");
  // The system cuts its own shape out of these: fill the corners, and keep the emblem within the middle 80%.
  const maskable = svg
    .replace(/(<rect [^>]*) rx="\d+"/, "$1")
    .replace('id="emblem"', 'transform="translate(38.4 38.4) scale(.85)"');
  const png = (/** @type {string} */ art, /** @type {number} */ value) =>
    new Resvg(art, { fitTo: { mode: "width", value } }).render().asPng();
  return new Map([
    ["icon.svg", Buffer.from(svg)],
    ["icon-192.png", png(svg, 192)],
    ["icon-512.png", png(svg, 512)],
    ["icon-maskable.png", png(maskable, 512)],
    ["icon-apple.png", png(maskable, 180)],
  ]);
}
