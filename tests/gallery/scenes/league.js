import { freshAccess } from "../../../www/features/league/access.js";
import { LeagueCopy } from "../../../www/features/league/copy.js";
import { cipher } from "../../../www/net/relays/cipher.js";
import { pagePool } from "../../../www/net/relays/pool.js";
import * as engine from "../../node/engine.js";
import { dice, leagueOf, playOpenTables, randomRecord, tablesOf } from "../../node/support/leagues.js";

const NAMES = [
  "Żaneta Brzęczyk-Wojciechowska",
  "Maksymilian",
  "Ola",
  "Kasia",
  "Marek",
  "Tomek",
  "Ania",
  "Piotr",
  "Ewa",
];
const TWENTY = [...NAMES, ...NAMES.slice(1).map((name) => `${name} K.`), "Jan", "Zosia", "Bartłomiej"];

/** A league as a device stores it, and the steps that open it. */
function scene(league, { role = "organiser", me = null }, ...steps) {
  const stored = {};
  const shelf = { read: () => null, write: (id, text) => (stored[`marabunta:league:${id}`] = text) };
  const copy = new LeagueCopy({ engine, pool: pagePool, shelf }, { ...freshAccess(cipher), role });
  copy.absorb({ file: league.save() });
  copy.choose(me);
  return { stored, cell: 0, steps: [`league-${copy.id}`, ...steps] };
}

function evening() {
  const league = leagueOf(NAMES, { name: "Czwartek w Klubie Gier Planszowych Pionek", rounds: 3 });
  league.apply({ kind: "pair" });
  league.apply({ kind: "result", round: 1, table: 1, record: randomRecord(1) });
  league.apply({ kind: "result", round: 1, table: 2, forfeit: "red" });
  league.apply({ kind: "add", name: "Zosia" });
  return league;
}

function season() {
  const league = leagueOf(TWENTY, { name: "Pionek Winter League", system: "round-robin" });
  league.apply({ kind: "due", round: 1, day: Math.floor(Date.now() / 86_400_000) - 10 });
  league.apply({ kind: "pair" });
  tablesOf(league.view())
    .slice(0, 17)
    .forEach(({ at }, seed) => league.apply({ kind: "result", ...at, record: randomRecord(seed) }));
  return league;
}

function finished() {
  const league = evening();
  for (let round = 1; round <= 3; round++) {
    playOpenTables(league, dice(round));
    if (round < 3) league.apply({ kind: "pair" });
  }
  return league;
}

export default {
  new: { cell: 0, steps: ["more", "league", ".league summary", '[value="season"]'] },
  round: scene(evening(), {}),
  score: scene(evening(), {}, "table-1-3", "score"),
  "my game": scene(season(), { role: "member", me: 1 }),
  table: scene(evening(), {}, "table-1-1"),
  podium: {
    attributes: { mode: "league", src: "/league.json" },
    routes: { "/league.json": finished().save() },
    shows: ".league-podium",
    cell: 0,
  },
};
