// The channel that games and leagues stand on, with relays in memory.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Channel } from "../../www/net/relays/channel.js";
import { LARGEST_MESSAGE } from "../../www/net/relays/envelope.js";
import { refuses } from "./engine.js";
import { Network } from "./support/network.js";

/** One end of a channel that has one author, and keeps that author's latest event or all of them. */
function end(net, name, { pool = net.pool(), wanted = "latest" } = {}) {
  const { cipher } = net;
  const signingKey = cipher.hash(`sign ${name}`);
  const author = { key: cipher.publicKey(signingKey), wanted };
  const self = { pool, events: [], heard: [], ignored: [] };
  self.channel = new Channel(
    pool,
    { key: cipher.hash(name), version: 1 },
    {
      authors: () => [author],
      events: () => self.events,
      heard: (_, { text }) => self.heard.push(text),
      ignored: ({ reason }) => self.ignored.push(reason),
      changed() {},
    },
  );
  self.seal = (message) => self.channel.envelope.seal(message, signingKey);
  self.say = (text) => {
    author.signingKey = signingKey;
    self.events = [...(wanted === "all" ? self.events : []), self.seal({ text })];
    self.channel.update();
    return self.events.at(-1);
  };
  self.channel.connect(net.addresses);
  return self;
}

const count = (relay, type) => relay.asked.filter(([each]) => each === type).length;
const refusing = (why) => (message, reply) => {
  const said = message[0] === "EVENT" && why(message[1]);
  if (said) reply(["OK", message[1].id, false, said]);
  return said;
};

test("a message is heard once through two relays, and a late comer fetches the latest or all", () => {
  const net = new Network("once", { real: true });
  const [writer, reader, log] = [end(net, "a"), end(net, "a"), end(net, "b", { wanted: "all" })];
  for (const text of ["one", "two", "three"]) {
    for (const each of [writer, log]) each.say(text);
    net.pass(200);
  }
  const late = [end(net, "a"), end(net, "b", { wanted: "all" })];
  net.pass(200);
  assert.deepEqual(reader.heard, ["one", "two", "three"]);
  assert.deepEqual([late[0].heard, late[1].heard.sort()], [["three"], ["one", "three", "two"]]);
  assert.ok(writer.channel.holds(writer.events[0]));
});

test("more events than a relay gives at once are fetched a page at a time, and none is sent back", () => {
  const net = new Network("pages", { relays: 1 });
  const [relay] = net.relays;
  relay.mostInAnswer = 120;
  const writer = end(net, "a", { wanted: "all" });
  for (let at = 0; at < 300; at++) writer.say(at);
  net.pass(5000);
  const reader = end(net, "a", { wanted: "all" });
  writer.pool.wake();
  net.pass(5000);
  assert.deepEqual([reader.heard.length, reader.channel.live, count(relay, "EVENT")], [300, true, 300]);
});

test("two hundred channels use one socket and at most ten subscriptions in any minute, however they open", () => {
  const net = new Network("many", { relays: 1 });
  const [relay] = net.relays;
  const times = [];
  relay.quirk = ([type]) => void (type === "REQ" && times.push(net.time));
  const pool = net.pool();
  const ends = Array.from({ length: 200 }, (_, at) => {
    net.pass(700);
    return end(net, `${at}`, { pool });
  });
  net.pass(13_000);
  assert.ok(ends.every(({ channel }) => channel.live));
  assert.equal(relay.connections, 1);
  assert.equal([...relay.sockets][0].subscriptions.size, 1);
  for (let wakes = 0; wakes < 100; wakes++) {
    pool.wake();
    net.pass(1000);
  }
  assert.ok(times.length > 20 && times.slice(10).every((time, at) => time - times[at] > 60_000));
});

test("a relay that takes only ten filters is asked for fewer at a time", () => {
  const net = new Network("filters", { relays: 1 });
  net.relays[0].quirk = ([type, id, ...filters], reply) =>
    type === "REQ" && filters.length > 10 && (reply(["CLOSED", id, "invalid: too many filters"]), true);
  const pool = net.pool();
  const ends = Array.from({ length: 25 }, (_, at) => end(net, `${at}`, { pool }));
  net.pass(1000);
  assert.ok(ends.every(({ channel }) => channel.live));
});

test("a relay that has lost its store is given every channel's events again, and no other is", () => {
  const net = new Network("wiped");
  const pool = net.pool();
  for (let at = 0; at < 20; at++) end(net, `${at}`, { pool, wanted: at ? "latest" : "all" }).say("kept");
  net.pass(1000);
  net.relays[0].events.clear();
  net.pass(35_000);
  assert.deepEqual([net.relays[0].events.size, ...net.relays.map((relay) => count(relay, "EVENT"))], [20, 40, 20]);
});

test("a final refusal is not tried again until a person asks, and another is", () => {
  for (const [said, final] of Object.entries({ "pow: 28": true, "blocked: no": true, "error: full": false })) {
    const net = new Network(said, { relays: 1 });
    const [relay] = net.relays;
    relay.quirk = refusing(() => said);
    const { channel, say } = end(net, "a");
    const event = say("hello");
    net.pass(100_000);
    relay.hangUp();
    net.pass(100_000);
    assert.deepEqual([count(relay, "EVENT") === 1, channel.isStuck(event)], [final, true]);
    assert.equal(channel.relays[0].trouble.said, said);
    relay.quirk = null;
    channel.retry();
    net.pass(100);
    assert.ok(channel.holds(event));
  }
});

test("an event refused for its date goes once the date is right, and is still the latest where it was taken", () => {
  const net = new Network("date");
  net.relays[0].quirk = refusing((event) => event.created_at > net.time / 1000 + 900 && "invalid: created_at too late");
  const writer = end(net, "a", { pool: net.pool(3_600_000) });
  writer.say("early");
  net.pass(10_000);
  assert.deepEqual([net.relays[0].events.size, writer.channel.relays[0].trouble.cause], [0, "wrongDate"]);
  writer.pool.line.wrongBy = 0;
  net.pass(20_000);
  assert.equal(net.relays[0].events.size, 1);
  writer.say("later");
  net.pass(1000);
  for (const relay of net.relays) {
    for (const each of net.relays) each.down = each !== relay;
    const reader = end(net, "a");
    net.pass(1000);
    assert.deepEqual(reader.heard, ["later"]);
  }
});

test("a relay that sends slowly is not dialled again, and one that stops is", () => {
  const net = new Network("slow", { relays: 1 });
  const [relay] = net.relays;
  const reader = end(net, "a", { wanted: "all" });
  relay.quirk = ([type, id], reply) => {
    for (let at = 1; type === "REQ" && at <= 5; at++)
      net.later(at * 6000, () => reply(at < 5 ? ["EVENT", id, reader.seal({ text: at })] : ["EOSE", id]));
    return true;
  };
  net.pass(31_000);
  assert.deepEqual([reader.channel.live, reader.heard.length, relay.connections], [true, 4, 1]);
  relay.quirk = () => true;
  net.pass(40_000);
  assert.deepEqual([reader.channel.live, reader.channel.relays[0].trouble], [false, { cause: "silent" }]);
});

test("tags are passed over, and what is forged, foreign, newer or too large is named", async () => {
  const { finalizeEvent, hex } = await import("../../pkg/libraries.js");
  const net = new Network("bad", { real: true, relays: 1 });
  const [reader, other] = [end(net, "a"), end(net, "b")];
  net.pass(100);
  const sign = (event) => finalizeEvent({ ...event }, hex.decode(net.cipher.hash("sign a")));
  const events = [
    sign({ ...reader.seal({ text: "tagged" }), tags: [["expiration", "1900000000"]] }),
    { ...reader.seal({ text: "forged" }), created_at: 1 },
    sign(other.seal({ text: "foreign" })),
    reader.seal({ version: 2 }),
    reader.seal({ text: "x".repeat(LARGEST_MESSAGE - 23) }),
  ];
  for (const event of events) net.relays[0].broadcast(event);
  net.pass(100);
  assert.deepEqual([reader.heard[0], reader.heard.length], ["tagged", 2]);
  assert.deepEqual(reader.ignored, ["eventForged", "eventUnreadable", "eventNewer"]);
  refuses(() => reader.seal({ text: "x".repeat(LARGEST_MESSAGE) }), { reason: "eventTooLarge" });
});
