// The relay's delay and memory with many games at once, beside a server that only passes messages on.
// Run: node benches/relay.js
import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { WebSocket, WebSocketServer } from "ws";
import { KIND } from "../scripts/relay/limits.js";
import { startRelay } from "../scripts/relay/server.js";

/** Each game sends a turn this often, which is far faster than people play. */
const TURN_MS = 3000;
const TURN_BYTES = 4000;

/** The baseline: it checks nothing and stores nothing. */
async function startForwarder() {
  const [server, readers] = [new WebSocketServer({ host: "127.0.0.1", port: 0 }), new Map()];
  server.on("connection", (socket) =>
    socket.on("message", (text) => {
      const [verb, subject, filter] = JSON.parse(String(text));
      if (verb === "EVENT") return readers.get(subject.pubkey).send(JSON.stringify([verb, "s", subject]));
      readers.set(filter.authors[0], socket);
      socket.send('["EOSE","s"]');
    }),
  );
  await once(server, "listening");
  return { url: `ws://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}` };
}

/** Signed beforehand, so that only the server is timed. @param {number} turns */
function signedGame(turns) {
  const keys = [generateSecretKey(), generateSecretKey()];
  return Array.from({ length: turns }, (_, turn) => {
    const content = randomBytes(TURN_BYTES * 0.75).toString("base64");
    return finalizeEvent({ kind: KIND, created_at: turn, tags: [], content }, keys[turn % 2]);
  });
}

/** Two connections, each listening to the other seat. @param {string} url @param {{ pubkey: string }[]} events */
const seat = (url, events) =>
  Promise.all(
    [1, 0].map(async (other) => {
      const socket = new WebSocket(url);
      await once(socket, "open");
      socket.send(JSON.stringify(["REQ", "s", { kinds: [KIND], authors: [events[other].pubkey] }]));
      await once(socket, "message");
      return socket;
    }),
  );

/** @param {"relay" | "forwarder"} server @param {ReturnType<typeof signedGame>[]} games */
async function measure(server, games) {
  const folder = mkdtempSync(join(tmpdir(), "marabunta-bench-"));
  const child = fork(new URL(import.meta.url), [server, join(folder, "events.jsonl")]);
  const [{ url, rss: idle }] = await once(child, "message");
  const seats = await Promise.all(games.map((events) => seat(url, events)));
  /** @type {number[]} */
  const delays = [];
  const playing = games.map(async (events, game) => {
    for (const [turn, event] of events.entries()) {
      const wait = Math.random() * TURN_MS;
      await sleep(wait);
      const sent = performance.now();
      seats[game][turn % 2].send(JSON.stringify(["EVENT", event]));
      while (!String(await once(seats[game][1 - (turn % 2)], "message")).includes(`"s",{`));
      delays.push(performance.now() - sent);
      await sleep(TURN_MS - wait);
    }
  });
  await Promise.all(playing);
  child.send("memory");
  const [{ rss }] = await once(child, "message");
  seats.flat().forEach((socket) => socket.terminate());
  child.kill();
  rmSync(folder, { recursive: true });
  delays.sort((a, b) => a - b);
  const [median, high] = [0.5, 0.95].map((share) => delays[Math.ceil(share * delays.length) - 1].toFixed(1));
  console.log(
    `${games.length} games, ${server}: median ${median} ms, 95th percentile ${high} ms, of ${delays.length} turns;`,
    `memory ${Math.round(rss / 1e6)} MB (${Math.round(idle / 1e6)} MB idle)`,
  );
}

const [role, file] = process.argv.slice(2);
if (role) {
  const { url } = role === "relay" ? await startRelay({ file }) : await startForwarder();
  const report = () => process.send?.({ url, rss: process.memoryUsage.rss() });
  process.on("message", report).on("disconnect", () => process.exit());
  report();
} else {
  console.log(`${cpus()[0].model}, Node ${process.version}`);
  for (const count of [20, 200]) {
    const games = Array.from({ length: count }, () => signedGame(5));
    await measure("forwarder", games);
    await measure("relay", games);
  }
}
