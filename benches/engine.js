// Random playouts natively, in wasm and by the plain model, and the cost of a move to a page.
// Run by benches/engine.sh, which builds the wasm with its `bench` feature.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const folder = resolve(process.argv[2]);
/** @type {typeof import("../pkg/marabunta.js") & { playouts(games: number): number }} */
const { Game, initSync, playouts } = await import(pathToFileURL(`${folder}/marabunta.js`).href);
initSync({ module: readFileSync(`${folder}/marabunta_bg.wasm`) });

/** @param {() => unknown} work */
function millis(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The sorted times of play, view and legalMoves together, at every move of 100 games. */
function tapTimes() {
  const times = [];
  for (let seed = 0; seed < 100; seed++) {
    const game = new Game({ seed: String(seed) });
    let legal = game.legalMoves();
    for (let turn = seed; legal.length > 0; turn += 7919) {
      // The last in the list is end or skip, and a person seldom gives an item up.
      const { text } = legal[turn % Math.max(1, legal.length - 1)];
      times.push(
        millis(() => {
          game.play(text);
          game.view();
          legal = game.legalMoves();
        }),
      );
    }
    game.free();
  }
  return times.sort((a, b) => a - b);
}

const output = execFileSync("cargo", ["bench", "--bench", "engine"], { stdio: ["ignore", "pipe", "inherit"] });
const { games, engine, model } = JSON.parse(String(output));
if (playouts(games) !== engine.moves) throw new Error("wasm and native code played different games");
const wasm = (1000 * engine.moves) / Math.min(...Array.from({ length: 9 }, () => millis(() => playouts(games))));
const times = tapTimes();

/** @param {number} perSecond */
const rate = (perSecond) => `${(perSecond / 1e6).toFixed(2).padStart(6)} million moves a second`;
/** @param {number} share */
const percentile = (share) => `${times[Math.floor(share * times.length)].toFixed(3)} ms`;
console.log(`${cpus()[0].model}, Node ${process.version}
plain model ${rate(model.perSecond)}
native      ${rate(engine.perSecond)}, ${Math.round(engine.perSecond / model.perSecond)} times the model (target: 10)
wasm        ${rate(wasm)}, ${Math.round((100 * wasm) / engine.perSecond)}% of native (target: 65%)
play + view + legalMoves: median ${percentile(0.5)}, 99th percentile ${percentile(0.99)} (target: 0.5 ms)`);
