// Times a league in the shipped wasm. Run scripts/build first, and then: node benches/league.js
import { cpus } from "node:os";
import { League } from "../tests/node/engine.js";
import { dice, leagueOf, playOpenTables, randomRecord, tablesOf } from "../tests/node/support/leagues.js";

/** @param {() => void} work */
function millis(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

console.log(`${cpus()[0].model}, Node ${process.version}`);

for (const players of [64, 128]) {
  const [league, roll] = [leagueOf(players), dice(players)];
  const times = Array.from({ length: 10 }, () => {
    const time = millis(() => league.apply({ kind: "pair" }));
    playOpenTables(league, roll);
    return time;
  });
  console.log(`Pairing ${players} players, the slowest of 10 rounds: ${Math.max(...times).toFixed(1)} ms`);
}

for (const players of [20, 24]) {
  const league = leagueOf(players, { system: "round-robin", legs: 2 });
  league.apply({ kind: "pair" });
  const tables = tablesOf(league.view());
  tables.forEach(({ at }, seed) => league.apply({ kind: "result", ...at, record: randomRecord(seed) }));
  const file = league.save();
  const times = Array.from({ length: 5 }, () => millis(() => League.load(file).view()));
  const season = `${players} players and ${tables.length} replayed games (${Math.round(file.length / 1000)} kB)`;
  console.log(`Opening a season of ${season}, the slowest of 5: ${Math.max(...times).toFixed(0)} ms`);
}
