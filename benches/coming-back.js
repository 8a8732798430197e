// Opens the page of a player whose opponents have all moved, and times it until every game is known to wait for them.
// Five relays on loopback hold every game's whole history, and share one line. Chromium opens dist/, so run
// scripts/build first. The page's own files are not slowed, since a returning player has them already.
//
// Usage: node benches/coming-back.js [GAMES]...
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startRelay } from "../scripts/relay/server.js";
import { launchChromium } from "../tests/browser/support/browsers.js";
import { serveDist } from "../tests/browser/support/server.js";
import * as engine from "../tests/node/engine.js";
import { Network, move } from "../tests/node/support/network.js";
import { list } from "../www/features/online/listing.js";
import { SEAT, SavedGames } from "../www/storage/games.js";
import { PREFIX, Store } from "../www/storage/store.js";

const COUNTS = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [3, 30];
const [RELAYS, TURNS] = [5, 11];
const LINES = { quick: Infinity, "16 kB/s": 16_000 };

/** Games in which the host has just moved: what the guest's browser had stored before that, and every event. */
function playGames(count) {
  const net = new Network("coming back", { real: true, relays: 1 });
  net.time = Date.now() - 86_400_000;
  const seats = [];
  while (seats.length < count) {
    const [host, guest] = [net.device(), net.device()];
    host.siteRelays = guest.siteRelays = net.addresses;
    const red = host.invite({ seat: "red" }, []);
    const blue = guest.join(guest.read(host.links(red).play).ticket, "Guest");
    net.pass(1000);
    for (let turn = 1; turn < TURNS && !red.ledger.over; turn++) move(net, { game: turn % 2 ? red : blue });
    guest.close();
    if (!red.ledger.over) move(net, { game: red });
    host.close();
    const store = new Store(null);
    const games = new SavedGames(store, engine, Date.now);
    list({ engine, storage: { games } }, blue);
    const [{ key, text }] = games.list();
    if (!red.ledger.over) seats.push({ [PREFIX + key]: text, [PREFIX + SEAT + blue.id]: guest.stored.get(blue.id) });
  }
  return { seats, events: [...net.relays[0].events.values()] };
}

/** Passes each direction of every connection through one queue, at so many bytes a second. */
async function slowLine(ports, rate) {
  const bytes = { down: 0, up: 0 };
  const queues = { down: Promise.resolve(), up: Promise.resolve() };
  async function carry(from, to, way) {
    for await (const chunk of from) {
      // A packet at a time, so that the connections share the line.
      for (let at = 0; at < chunk.length && !to.destroyed; at += 1400) {
        const packet = chunk.subarray(at, at + 1400);
        if (rate < Infinity) await (queues[way] = queues[way].then(() => sleep((1000 * packet.length) / rate)));
        bytes[way] += packet.length;
        to.write(packet);
      }
    }
  }
  const servers = ports.map((port) =>
    createServer({ noDelay: true }, (page) => {
      const relay = connect({ port, host: "127.0.0.1", noDelay: true });
      const hangUp = () => [page, relay].forEach((socket) => socket.destroy());
      Promise.race([carry(page, relay, "up"), carry(relay, page, "down")]).then(hangUp, hangUp);
    }).listen(0, "127.0.0.1"),
  );
  await Promise.all(servers.map((server) => once(server, "listening")));
  const urls = servers.map((server) => `ws://127.0.0.1:${server.address().port}/relay`);
  return { urls, bytes, close: () => servers.forEach((server) => server.close()) };
}

/** Runs in the page: the milliseconds from its start until the list of games has so many that wait. */
async function allWait(count) {
  const waits = ([key, text]) => key.includes(":game:") && text.includes('"news":"yourMove"');
  while (Object.entries(localStorage).filter(waits).length < count) await new Promise((next) => setTimeout(next, 25));
  return performance.now();
}

const { seats, events } = playGames(Math.max(...COUNTS));
const folder = mkdtempSync(join(tmpdir(), "marabunta-bench-"));
const file = join(folder, "events.jsonl");
writeFileSync(file, events.map((event) => `${JSON.stringify(event)}\n`).join(""));
const relays = await Promise.all(Array.from({ length: RELAYS }, () => startRelay({ file })));
const [site, browser] = await Promise.all([serveDist(), launchChromium()]);

const rows = [];
for (const count of COUNTS) {
  for (const [name, rate] of Object.entries(LINES)) {
    const line = await slowLine(
      relays.map(({ port }) => port),
      rate,
    );
    site.options.relays = line.urls;
    site.options.csp = undefined;
    const page = await browser.newPage({ serviceWorkers: "block" });
    const seen = { sockets: 0, subscriptions: 0, answers: 0 };
    page.on("websocket", (socket) => {
      seen.sockets++;
      socket.on("framesent", ({ payload }) => (seen.subscriptions += payload.startsWith('["REQ"')));
      socket.on("framereceived", ({ payload }) => (seen.answers += payload.startsWith('["EOSE"')));
    });
    await page.goto(`${site.url}relays.json`);
    await page.evaluate((seats) => Object.assign(localStorage, ...seats), seats.slice(0, count));
    await page.goto(site.url, { waitUntil: "commit" });
    const seconds = (await page.evaluate(allWait, count)) / 1000;
    while (seen.answers < Math.max(RELAYS, seen.subscriptions)) await sleep(50);
    const [down, up] = [line.bytes.down, line.bytes.up].map((bytes) => Math.round(bytes / 1000));
    const { sockets, subscriptions } = seen;
    rows.push({
      games: count,
      line: name,
      "every row true, s": seconds.toFixed(1),
      "kB down": down,
      "kB up": up,
      sockets,
      subscriptions,
    });
    await page.close();
    line.close();
  }
}
await Promise.all([browser.close(), site.close(), ...relays.map(({ close }) => close())]);
rmSync(folder, { recursive: true });

const history = Math.round((RELAYS * JSON.stringify(events).length) / 1000);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
console.log(`${RELAYS} relays, which hold ${history} kB of ${seats.length} games after ${TURNS} turns each`);
console.table(rows);
