// The relay of scripts/play, as its clients see it.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs, { appendFileSync, readFileSync, statSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { WebSocket } from "ws";
import { KIND, LIMITS } from "../../scripts/relay/limits.js";
import { isOwnPage } from "../../scripts/relay/own-pages.js";
import { startRelay } from "../../scripts/relay/server.js";
import { installed, startSecondRelay } from "../browser/support/second-relay.js";
import { CHECKOUT } from "../browser/support/server.js";
import { scratch, startServer } from "../package/support/outside.js";

const KEY = generateSecretKey();
const signed = (content, more = {}, key = KEY) =>
  JSON.parse(JSON.stringify(finalizeEvent({ kind: KIND, created_at: 1, tags: [], content, ...more }, key)));
const AUTHOR = { kinds: [KIND], authors: [signed("").pubkey] };

async function started(t, options, start = startRelay) {
  const relay = await start(options);
  t.after(relay.close);
  return relay;
}

async function connect(t, url, options) {
  const [socket, inbox] = [new WebSocket(url, options), []];
  socket.on("message", (text) => inbox.push(JSON.parse(text)));
  await once(socket, "open");
  t.after(() => socket.terminate());
  const next = async () => {
    if (!inbox.length) await once(socket, "message");
    return inbox.shift();
  };
  const ask = (message) => (socket.send(typeof message === "string" ? message : JSON.stringify(message)), next());
  const publish = async (event) => (await ask(["EVENT", event])).slice(2).join(" ").trim();
  async function contents(filter = AUTHOR) {
    const found = [];
    for (let got = await ask(["REQ", "s", filter]); got[0] === "EVENT"; got = await next()) found.push(got[2].content);
    return found;
  }
  return { socket, next, ask, publish, contents };
}

for (const [name, start, skip] of [
  ["our relay", startRelay, false],
  ["the second relay", startSecondRelay, !installed()],
]) {
  test(`${name} passes a turn on at once, and still has it after a restart`, { skip }, async (t) => {
    const folder = await scratch(t);
    const place = { folder, file: join(folder, "games/events.jsonl") };
    const relay = await started(t, place, start);
    const [red, blue] = [await connect(t, relay.url), await connect(t, relay.url)];
    assert.deepEqual(await blue.contents(), []);
    const turn = signed("first");
    assert.equal(await red.publish(turn), "true");
    assert.deepEqual(await blue.next(), ["EVENT", "s", turn]);
    assert.match(await red.publish(turn), /^true duplicate/);
    await red.publish(signed("second", { created_at: 2 }));
    await red.publish(signed("another game's", {}, generateSecretKey()));
    await relay.close();
    const again = await connect(t, (await started(t, { ...place, port: relay.port }, start)).url);
    assert.deepEqual(await again.contents(), ["second", "first"]);
    assert.deepEqual(await again.contents({ ...AUTHOR, limit: 1 }), ["second"]);
  });
}

test("what is not ours is refused with its cause, and the connection goes on", async (t) => {
  const client = await connect(t, (await started(t)).url);
  const turn = signed("true");
  for (const [event, cause] of [
    [{ ...turn, sig: signed("other").sig }, /signature is wrong/],
    [{ ...turn, content: "altered" }, /id is wrong/],
    [{ ...turn, tags: null }, /not a Nostr event/],
    [signed("a note", { kind: 1 }), /blocked: only Marabunta's/],
    [{ ...turn, tags: [[7]] }, /not a Nostr event/],
    [signed("x".repeat(LIMITS.eventBytes)), /at most 65536 bytes/],
  ])
    assert.match(await client.publish(event), new RegExp(`^false .*${cause.source}`));
  for (const rubbish of ["", "{", "null", "[]", '["EVENT"]', '["REQ",1]', '["AUTH",{}]'])
    assert.equal((await client.ask(rubbish))[0], "NOTICE");
  for (const filter of [null, { kinds: [KIND] }, { authors: "x" }, { ...AUTHOR, "#t": [] }, { ...AUTHOR, limit: -1 }])
    assert.equal((await client.ask(["REQ", "s", filter]))[0], "CLOSED");
  assert.equal(await client.publish(turn), "true");
  assert.deepEqual(await client.contents(), ["true"]);
  client.socket.send("x".repeat(3 * LIMITS.eventBytes));
  assert.equal((await once(client.socket, "close"))[0], 1009);
});

test("rates, subscriptions and connections have limits, and a rate recovers in a minute", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const limits = { eventsPerMinute: 1, messagesPerMinute: 9, subscriptions: 1, connections: 2 };
  const { url } = await started(t, { limits });
  const [one, two] = [await connect(t, url), await connect(t, url)];
  await assert.rejects(connect(t, url), /503/);
  assert.equal(await one.publish(signed("1")), "true");
  assert.match(await one.publish(signed("2")), /^false rate-limited/);
  const nothing = { ids: [] };
  assert.deepEqual(await two.ask(["REQ", "a", nothing]), ["EOSE", "a"]);
  assert.match((await two.ask(["REQ", "b", nothing]))[2], /at most 1 subscriptions/);
  two.socket.send('["CLOSE","a"]');
  assert.deepEqual(await two.ask(["REQ", "b", nothing]), ["EOSE", "b"]);
  assert.match((await two.ask(["REQ", "b", nothing]))[2], /^rate-limited/);
  t.mock.timers.tick(60_000);
  assert.equal(await one.publish(signed("2")), "true");
});

test("when it is full, the events that came first are dropped, from the file too", async (t) => {
  const file = join(await scratch(t), "events.jsonl");
  const limits = { eventsPerAuthor: 2, storedBytes: 4 * (JSON.stringify(signed("0")).length + 1) };
  const relay = await started(t, { file, limits });
  const client = await connect(t, relay.url);
  for (const content of "012") await client.publish(signed(content));
  assert.deepEqual(await client.contents(), ["2", "1"]);
  const others = [..."3456789"].map((content) => signed(content, {}, generateSecretKey()));
  for (const event of others) {
    await client.publish(event);
    assert.ok(statSync(file).size <= 1.5 * limits.storedBytes);
  }
  await relay.close();
  const again = await connect(t, (await started(t, { file, limits })).url);
  const authors = [...AUTHOR.authors, ...others.map(({ pubkey }) => pubkey)];
  assert.deepEqual(await again.contents({ authors }), ["9", "8", "7", "6"]);
});

test("a line that was cut short costs no other event", async (t) => {
  const file = join(await scratch(t), "events.jsonl");
  appendFileSync(file, `\uFEFF${JSON.stringify(signed("whole"))}\r\n{"id":"12`);
  const relay = await started(t, { file });
  await (await connect(t, relay.url)).publish(signed("next"));
  await relay.close();
  assert.deepEqual(await (await connect(t, (await started(t, { file })).url)).contents(), ["next", "whole"]);
  assert.match(readFileSync(`${file}.damaged`, "utf8"), /"12$/);
});

test("a disk that fills in mid-line loses nothing that was confirmed, and the relay starts on it", async (t) => {
  const file = join(await scratch(t), "events.jsonl");
  let isFull = false;
  for (const name of ["appendFileSync", "writeFileSync"]) {
    const write = fs[name];
    t.mock.method(fs, name, (path, text, ...more) => {
      write(path, isFull ? text.slice(0, 40) : text, ...more);
      if (isFull) throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    });
  }
  t.mock.method(console, "error", () => {});
  syncBuiltinESMExports();
  t.after(() => {
    t.mock.restoreAll();
    syncBuiltinESMExports();
  });
  const restarted = async () => connect(t, (await started(t, { file })).url);

  const first = await restarted();
  for (const [content, full] of Object.entries({ before: false, refused: true, after: false, again: true })) {
    isFull = full;
    assert.match(await first.publish(signed(content)), full ? /^false error/ : /^true/);
  }
  const second = await restarted();
  isFull = false;
  assert.equal(await second.publish(signed("last")), "true");
  assert.deepEqual(await (await restarted()).contents(), ["last", "after", "before"]);
});

test("only a page of the server's own is let in", () => {
  const admitted = (host, origin, remoteAddress = "192.168.1.9") =>
    isOwnPage({ headers: { host, origin }, socket: { remoteAddress } });
  assert.ok(admitted("192.168.1.5:8642", "http://192.168.1.5:8642"));
  assert.ok(admitted("laptop.local:8642", "http://laptop.local:8642"));
  assert.ok(admitted("127.0.0.1:8642", "http://localhost:8642"));
  assert.ok(admitted("127.0.0.1:8642", undefined, "127.0.0.1"));
  assert.ok(!admitted("192.168.1.5:8642", undefined));
  assert.ok(!admitted("localhost:8642", "https://example.com"));
  assert.ok(!admitted("localhost:8642", "http://localhost:3000"));
  assert.ok(!admitted("localhost:8642", "null"));
  assert.ok(!admitted("example.com:8642", "http://example.com:8642"));
  assert.ok(!admitted(undefined, "http://undefined"));
});

test("scripts/play names itself in relays.json, and relays on the same port", async (t) => {
  const file = join(await scratch(t), "events.jsonl");
  const flags = ["--no-build", "--source", "--port", "0", "--relay-file", file];
  const { url } = await startServer(t, "scripts/play", flags, CHECKOUT);
  for (const path of ["relays.json", "www/relays.json"])
    assert.deepEqual(await (await fetch(url + path)).json(), { relays: ["/relay"] });
  const address = `${url.replace("http", "ws")}relay`;
  await assert.rejects(connect(t, address, { origin: "https://example.com" }), /403/);
  const turn = signed("turn");
  assert.equal(await (await connect(t, address, { origin: new URL(url).origin })).publish(turn), "true");
  assert.deepEqual(JSON.parse(readFileSync(file, "utf8")), turn);
});

test("a file of events that a release has written is read whole", async (t) => {
  const text = readFileSync(new URL("../frozen/relay-events-1.jsonl", import.meta.url), "utf8");
  const file = join(await scratch(t, { "events.jsonl": text }), "events.jsonl");
  const client = await connect(t, (await started(t, { file })).url);
  assert.deepEqual(await client.contents({ authors: [JSON.parse(text.split("\n")[0]).pubkey] }), ["second", "first"]);
});
