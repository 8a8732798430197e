// Times a league in the shipped wasm. Run scripts/build first, and then: node benches/league.js
import { cpus } from "node:os";
import { League } from "../tests/node/engine.js";
import { dice, leagueOf, playOpenTables, randomRecord, tablesOf } from "../tests/node/support/leagues.js";
import { Network } from "../tests/node/support/network.js";
import { freshAccess, signingKey } from "../www/features/league/access.js";
import { LeagueCopy } from "../www/features/league/copy.js";

/** About that of an online game's two links, with five relays in each. */
const INVITATION_LENGTH = 1200;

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

/** @param {() => void} work */
const slowestOfFive = (work) => Math.max(...Array.from({ length: 5 }, () => millis(work))).toFixed(0);

function season(players) {
  const league = leagueOf(players, { system: "round-robin", legs: 2 });
  league.apply({ kind: "pair" });
  return league;
}

for (const players of [20, 24]) {
  const league = season(players);
  const tables = tablesOf(league.view());
  tables.forEach(({ at }, seed) => league.apply({ kind: "result", ...at, record: randomRecord(seed) }));
  const file = league.save();
  const size = `${players} players and ${tables.length} replayed games (${Math.round(file.length / 1000)} kB)`;
  console.log(`Opening a file of ${size}, the slowest of 5: ${slowestOfFive(() => League.load(file).view())} ms`);
}

// The heaviest season: each game is started online, and both phones report it before they hear of each other.
const net = new Network("bench", { real: true, relays: 1 });
const access = { ...freshAccess(net.cipher), relays: net.addresses };
function device(stored = new Map()) {
  const shelf = { read: (id) => stored.get(id) ?? null, write: (id, text) => Boolean(stored.set(id, text)) };
  return new LeagueCopy({ engine: { League }, pool: net.pool(), shelf, addresses: (relays) => relays }, access);
}

const drawn = season(20);
const { envelope } = device().channel;
function send(league, role, sent) {
  net.time += 3_600_000;
  for (const parcel of league.parcels(sent)) {
    const event = envelope.seal({ parcel }, signingKey(net.cipher, access, role));
    net.relays[0].events.set(event.id, event);
  }
}
send(drawn, "organiser", new Set());
const view = drawn.view();
tablesOf(view).forEach(({ at, red, blue }, seed) => {
  for (const player of [red, blue]) {
    const phone = League.load(drawn.save());
    phone.actAs("member", `g${seed}p${player}`, view.keys[player - 1]);
    if (player === red) phone.apply({ kind: "start", ...at, invitation: "x".repeat(INVITATION_LENGTH) });
    const sent = new Set(phone.merge(phone.save(), "organiser"));
    send(phone, "member", new Set());
    phone.apply({ kind: "result", ...at, record: randomRecord(seed) });
    send(phone, "member", sent);
    phone.free();
  }
});

const stored = new Map();
const fetched = device(stored);
const fetching = millis(() => {
  fetched.connect();
  net.pass(600_000, () => fetched.channel.live && fetched.view?.finished);
});
const size = `${net.relays[0].events.size} events, ${Math.round(stored.get(fetched.id).length / 1000)} kB stored`;
console.log(`A season of 380 games on phones, with 760 reports to replay (${size}):`);
console.log(`  opening it from storage, the slowest of 5: ${slowestOfFive(() => device(stored))} ms`);
console.log(`  fetching it to an empty device, less the network's own time: ${fetching.toFixed(0)} ms`);
