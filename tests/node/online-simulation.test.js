// Online games on a network that misbehaves. The engine, the protocol and the relay client are the real ones.
// To keep it quick, most games are on a tiny layout, with a stand-in for signing and encrypting; one in a hundred has the
// real cryptography, and one in two hundred the basic layout. GAMES=1000 plays more, and FIRST=n starts from that seed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Trial } from "./support/trial.js";

const [FIRST, GAMES] = [Number(process.env.FIRST ?? 1), Number(process.env.GAMES ?? 60)];

test(`in ${GAMES} games on a bad network, nobody loses unseen or picks a roll, and all devices reach one end`, (t) => {
  const tally = {};
  const count = (what) => (tally[what] = (tally[what] ?? 0) + 1);
  let mishaps;
  for (let seed = FIRST; seed < FIRST + GAMES; seed++) {
    const trial = new Trial(seed, count);
    mishaps = Object.keys(trial.mishaps);
    try {
      trial.run();
    } catch (error) {
      throw new Error(`game ${seed}: ${error.message}`, { cause: error });
    }
  }
  t.diagnostic(JSON.stringify(tally));
  const outcomes = ["seat restored", "seat recovered", "turn overruled", "played out", "resign", "timeout", "claim"];
  for (const what of GAMES < 60 ? [] : [...mishaps, ...outcomes]) assert.ok(tally[what], `no game met this: ${what}`);
});
