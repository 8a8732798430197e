// Two programs that share no code with ours: FIDE's checker gacrux, and py4swiss. scripts/test installs them.
import { execFileSync, spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PYTHON = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "marabunta/fide/bin/python");
const SCRIPT = fileURLToPath(new URL("fide.py", import.meta.url));

export const installed = () => spawnSync(PYTHON, ["-c", "import gacrux, py4swiss"]).status === 0;

/** Runs jobs: `{ trf }` asks for the next pairings, and `{ trf, system }` for the standings under `-s` or `-p`. */
export const ask = (jobs) => JSON.parse(execFileSync(PYTHON, [SCRIPT], { input: JSON.stringify(jobs) }));

function entry({ tables, bye }, id, isSwiss) {
  const table = tables.find(({ red, blue }) => red === id || blue === id);
  if (!table) return `0000 - ${bye === id && isSwiss ? "U" : "Z"}`;
  const [seat, opponent, colour] = table.red === id ? ["red", table.blue, "w"] : ["blue", table.red, "b"];
  const { score, winner } = table.result;
  const [won, lost] = score ? ["1", winner ? "0" : "="] : ["+", "-"];
  return `${String(opponent).padStart(4)} ${colour} ${winner === seat ? won : lost}`;
}

/** A league's view as a tournament report file. With `next`, those who are away sit out one more round. */
export function trf(view, next = false) {
  const lines = view.players.map(({ id, away }) => {
    const entries = view.rounds.map((round) => entry(round, id, view.system === "swiss"));
    const points = entries.reduce((sum, text) => sum + ({ 1: 1, "+": 1, U: 1, "=": 0.5 }[text.at(-1)] ?? 0), 0);
    if (next && away) entries.push("0000 - Z");
    const number = String(id).padStart(4);
    const head = `001 ${number}      ${`Player ${id}`.padEnd(33)} ${2000 - id}`.padEnd(80);
    return `${head}${points.toFixed(1).padStart(4)} ${number}  ${entries.join("  ")}`;
  });
  const rounds = view.rounds.length + (next ? 2 : 0);
  return ["012 League", "042 2027/01/07", `XXR ${rounds}`, "XXC white1", ...lines, ""].join("\n");
}
