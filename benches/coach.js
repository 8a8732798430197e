// Times hints and reviews in the shipped wasm: node benches/coach.js
// It counts the processor's time, which other work on the machine changes little.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { Game, Review, hint, initSync } from "../pkg/marabunta.js";

/** @param {string} path */
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));
initSync({ module: read("pkg/marabunta_bg.wasm") });

/** @param {() => unknown} work */
function seconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** @param {string} name @param {number[]} times */
function print(name, times) {
  const sorted = times.toSorted((a, b) => a - b).map((time) => `${time.toFixed(2)} s`);
  console.log(`  ${name}: median ${sorted[sorted.length >> 1]}, longest ${sorted.at(-1)}`);
}

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of ["luck-doubled", "review-blames-hint", "review-unexplained", "bonus-chains"]) {
  const game = Game.load(String(read(`tests/cases/${name}.json`)));
  const review = new Review(game);
  const steps = [];
  for (let progress = 0; progress < 1;) steps.push(seconds(() => (progress = review.step())));
  const { decisions } = review.report();
  const whole = steps.reduce((sum, time) => sum + time);
  console.log(`${name}: a review of ${decisions.at(-1)?.round} rounds takes ${whole.toFixed(1)} s`);
  print("a step", steps);
  for (const kind of ["split", "choice", "turn"]) {
    const positions = decisions.filter((decision) => decision.kind === kind).map(({ at }) => game.fork(at));
    print(
      `a hint for a ${kind}`,
      positions.map((position) => seconds(() => hint(position))),
    );
  }
}
