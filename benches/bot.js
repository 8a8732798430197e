// Times the computer in the shipped wasm, and the same games in a native release build.
// It counts the processor's time, which other work on the machine changes little.
// Run scripts/build first, and then: node benches/bot.js [GAMES]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { Bot, Game, initSync, selfPlay } from "../pkg/marabunta.js";

const { memory } = initSync({ module: readFileSync(new URL("../pkg/marabunta_bg.wasm", import.meta.url)) });
const games = Number(process.argv[2] ?? 12);

/** @type {import("../pkg/marabunta.js").Setup[]} */
const setups = Array.from({ length: games }, (_, number) => ({
  map: number % 2 ? "advanced" : "basic",
  sheet: number % 4 > 1 ? "advanced" : "basic",
  seed: `bench ${number}`,
}));

/**
 * Does some work, and adds the seconds that it took to a list.
 * @template T
 * @param {number[]} times
 * @param {() => T} work
 */
function timed(times, work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1e6);
  return result;
}

/** @param {import("../pkg/marabunta.js").Level} level */
function playAll(level, chosen = setups) {
  const bot = new Bot({ level, seed: "bench" });
  /** @type {{ splits: number[], turns: number[] }} */
  const times = { splits: [], turns: [] };
  const played = chosen.map((setup) => {
    const game = new Game(setup);
    for (let { phase } = game.view(); phase !== "over"; { phase } = game.view()) {
      const list = phase === "split" ? times.splits : times.turns;
      const moves = phase === "roll" ? ["roll"] : timed(list, () => bot.chooseTurn(game));
      for (const move of moves) game.play(move);
    }
    return game;
  });
  return { ...times, played };
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function print(name, times) {
  times.sort((a, b) => a - b);
  const [median, high, most] = [0.5, 0.95, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(3));
  console.log(
    `${name.padEnd(14)} median ${median} s, 95th percentile ${high} s, longest ${most} s, of ${times.length}`,
  );
}

console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const level of /** @type {const} */ (["normal", "expert", "master"])) {
  const { splits, turns } = playAll(level);
  print(`${level} split`, splits);
  print(`${level} turn`, turns);
}

/** @type {number[]} */
const quick = [];
for (const setup of setups) timed(quick, () => selfPlay(setup, "bench"));
print("selfPlay", quick);
console.log(`memory         ${(memory.buffer.byteLength / 1e6).toFixed(1)} MB`);

// The two take turns on each game and the better of two counts, so that other load hits both alike.
const seconds = { wasm: 0, native: 0 };
for (const setup of setups.slice(0, 2)) {
  const runs = [1, 2].map(() => {
    const { splits, turns, played } = playAll("master", [setup]);
    const command = ["bench", "--quiet", "--bench", "bot", "--", JSON.stringify(setup)];
    const native = JSON.parse(String(execFileSync("cargo", command, { stdio: ["ignore", "pipe", "inherit"] })));
    if (played[0].save() !== native.record) throw new Error("wasm and native code played different games");
    return { wasm: [...splits, ...turns].reduce((sum, time) => sum + time), native: Number(native.seconds) };
  });
  seconds.wasm += Math.min(...runs.map((run) => run.wasm));
  seconds.native += Math.min(...runs.map((run) => run.native));
}
const share = Math.round((100 * seconds.native) / seconds.wasm);
console.log(`wasm runs at ${share}% of the speed of a default native release build`);
