// Bad links, bad events and bad relays, with the real cryptography: each is named, and the game stays as it was.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readRelayFile, readRelays } from "../../www/net/addresses.js";
import { checkRelay } from "../../www/net/check.js";
import { Envelope } from "../../www/net/envelope.js";
import { frame } from "../../www/net/frame.js";
import { delivered, stateOf } from "../../www/net/status.js";
import { Game, refuses, writeLink } from "./engine.js";
import { Network, TINY, move, seated } from "./support/network.js";

test("a cut or altered link is told apart, wherever the damage is", () => {
  const { host, links } = seated();
  for (const link of [links.play, links.watch, host.device.links(host.room).seat]) {
    for (let at = 3; at < link.length; at += 7) {
      refuses(() => host.device.read(`#o=${link.slice(0, at)}`), { code: "badRecord", reason: "linkCut" });
      const changed = link.slice(0, at + 2) + (link[at + 2] === "a" ? "b" : "a") + link.slice(at + 3);
      refuses(() => host.device.read(changed), { code: "badRecord", reason: "linkAltered" });
    }
  }
  refuses(() => host.device.read(frame("i", [new Uint8Array(3)])), { reason: "linkAltered" });
  refuses(() => host.device.read("https://club.test/#g=100G"), { reason: "notOnlineLink" });
  refuses(() => host.device.read(`#o=${"a".repeat(50_000)}`), { reason: "linkTooLong" });
  refuses(() => host.device.read(7), { reason: "wrongType" });
});

test("a link reads the same in capitals, broken into lines, or at the end of a sentence", () => {
  const { host, links } = seated();
  const clean = host.device.read(links.play);
  for (const text of [links.play.toUpperCase(), links.play.replace(/.{70}/g, "$&\r\n"), `${links.play}).`])
    assert.deepEqual(host.device.read(`\ufeff Come and play: https://club.test/#o=${text} `), clean);
});

test("wrong options open no game", () => {
  const device = new Network("options").device();
  const cases = [
    [{ setup: { seed: "x" } }, "unknownKey"],
    [{ seat: "green" }, "unknownValue"],
    [{ clock: { minutes: 0 } }, "outOfRange"],
    [{ clock: { minutes: 5, increment: -1 } }, "outOfRange"],
    [{ clok: {} }, "unknownKey"],
    ["red", "wrongType"],
  ];
  for (const [wishes, reason] of cases) refuses(() => device.invite(wishes, []), { code: "badSetup", reason });
  assert.equal(device.stored.size, 0);
});

test("each kind of bad event is named, and changes nothing", () => {
  const { net, host, guest } = seated({ real: true });
  for (const page of [host, guest]) move(net, page);
  const { room } = host;
  const envelope = new Envelope(host.device.world, room.id, room.ticket.read);
  const honest = room.ledger.latest.red;
  const logOf = (moves) => writeLink(Game.load(JSON.stringify({ format: 1, setup: TINY, moves })), null);
  const signed = (changes, key = room.own.signing) =>
    envelope.seal({ guest: honest.guest, links: honest.links, spent: 0, log: honest.log, ...changes }, key);
  const links = { ...honest.links, red: room.own.chain[2] };
  const next = { log: logOf([...room.moves, "end"]), links };
  const chosen = [...room.moves, "end", "roll 3 3 3 3 3 3 white-0", "split blue"];
  const blueLinks = { red: room.own.chain[2], blue: guest.room.own.chain[2] };
  const other = seated({ real: true, seed: "other" });

  const cases = {
    eventForged: [
      { ...signed(next), sig: honest.event.sig },
      { ...signed(next), created_at: 1 },
    ],
    eventStranger: [signed(next, net.cipher.random()), other.host.room.ownEvent],
    eventUnreadable: [
      null,
      { ...signed(next), kind: 1 },
      net.cipher.sign(other.host.room.ownEvent.content, 1, room.own.signing),
      signed({ ...next, spent: -1 }),
    ],
    eventOutOfTurn: [signed({ log: logOf(room.moves) }), signed({ log: logOf(chosen), links: blueLinks })],
    eventIllegal: [
      signed({ ...next, log: next.log.replace(/.$/, "!") }),
      signed({ log: writeLink(new Game(), null) }),
      signed({ log: logOf(room.moves.slice(0, 3)) }),
      signed({ end: "claim" }),
    ],
    eventWrongRoll: [
      signed({ ...next, links: honest.links }),
      signed({ log: logOf(chosen), links: blueLinks }, guest.room.own.signing),
    ],
    eventTooLarge: [signed({ ...next, padding: "x".repeat(40_000) })],
    eventNewer: [signed({ ...next, version: 2 })],
  };
  const before = [guest.room.moves, [...guest.device.stored]];
  for (const [reason, events] of Object.entries(cases)) {
    for (const event of events) {
      guest.room.complaint = null;
      net.relays[0].broadcast(event, room.offer.key);
      net.pass(100);
      assert.equal(guest.room.complaint?.reason, reason);
      assert.deepEqual([guest.room.moves, [...guest.device.stored]], before);
    }
  }
  move(net, host);
  assert.equal(guest.room.complaint, null);
  assert.deepEqual(guest.room.moves, room.moves);
  assert.equal(guest.room.receive(honest.event), false, "a replayed turn is no news");
});

test("a turn made up for the other seat never enters the game", () => {
  const { net, host, guest } = seated();
  move(net, host);
  const { room } = host;
  const { guest: named, links } = room.ledger.latest.red;
  const { log } = room.referee.course([...room.moves, "take tile", "end", "end"]);
  const message = { guest: named, log, links: { ...links, red: room.own.chain[2] }, spent: 0 };
  guest.room.receive(new Envelope(host.device.world, room.id, room.ticket.read).seal(message, room.own.signing));
  net.pass(100);
  assert.equal(guest.room.moves.length, 2);
  assert.equal(stateOf(guest.room), "ahead");
});

test("the status names what is wrong with a relay, and the turn goes once it mends", () => {
  const answer = (type, said) => (message, reply) => message[0] === type && (reply(said(message)), true);
  const refusing = (said) => answer("EVENT", ([, { id }]) => ["OK", id, false, said]);
  const cases = [
    ["refused", { cause: "refused", said: "blocked: pay first" }, refusing("blocked: pay first")],
    ["refused", { cause: "rateLimited", said: "rate-limited: slow" }, refusing("rate-limited: slow")],
    [
      "offline",
      { cause: "refused", said: "auth-required" },
      answer("REQ", ([, id]) => ["CLOSED", id, "auth-required"]),
    ],
    ["offline", { cause: "silent" }, () => true],
    ["offline", { cause: "rubbish" }, (_, reply) => (reply("<html>"), reply("null"), true)],
    ["offline", { cause: "unreachable" }, null],
  ];
  for (const [state, trouble, quirk] of cases) {
    const { net, host, guest } = seated({ relays: 1 });
    const [relay] = net.relays;
    Object.assign(relay, { quirk, down: !quirk }).hangUp();
    move(net, host);
    net.pass(40_000);
    assert.deepEqual([stateOf(host.room), host.room.mail.relays[0].trouble], [state, trouble]);
    Object.assign(relay, { quirk: null, down: false });
    net.pass(120_000);
    assert.deepEqual([stateOf(host.room), stateOf(guest.room), guest.room.moves.length], ["sent", "yourMove", 2]);
  }
});

test("a relay that takes a turn and never says so is not believed", () => {
  const { net, host } = seated({ relays: 1 });
  net.relays[0].quirk = ([type]) => type === "EVENT";
  move(net, host);
  for (let second = 0; second < 60; second++) {
    assert.match(stateOf(host.room), /sending|offline/);
    net.pass(1000);
  }
});

test("the connection check passes only a relay that stores an event and gives it back", async () => {
  const net = new Network("check", { relays: 3 });
  net.relays[1].down = true;
  net.relays[2].quirk = ([type, event], reply) => type === "EVENT" && (reply(["OK", event.id, true, ""]), true);
  const verdicts = net.addresses.map((address) => checkRelay(net.device().world, address));
  net.pass(20_000);
  const causes = (await Promise.all(verdicts)).map(({ ok, trouble }) => ok || trouble.cause);
  assert.deepEqual(causes, [true, "unreachable", "silent"]);
  assert.ok(net.relays.every(({ sockets }) => sockets.size === 0));
});

test("relays are wss:, or ws: on the page's own host, and at most five", () => {
  const page = new URL("http://club.test:8642/games/");
  assert.deepEqual(readRelays(" WSS://A.test\r\nws://club.test:7000  ws://club.test:8642/relay wss://a.test/", page), [
    "wss://a.test/",
    "ws://club.test:7000/",
    "/relay",
  ]);
  for (const bad of ["ws://other.test", "https://a.test", "a.test", "//a.test", "wss://a.test/#x", "wss://me@a.test"])
    refuses(() => readRelays(bad, page), { reason: "badRelay", detail: bad });
  refuses(
    () =>
      readRelays(
        [..."abcdef"].map((name) => `wss://${name}.test`),
        page,
      ),
    { reason: "tooManyRelays" },
  );
  assert.deepEqual(readRelayFile('\ufeff["/relay"]\r\n', page).relays, ["/relay"]);
  refuses(() => readRelayFile("<html>", page), { reason: "badRelayFile" });
});

test("a sent turn stays sent when the relays go down, through a reload too, until one has lost it", () => {
  const { net, host, guest } = seated({ relays: 1 });
  const [relay] = net.relays;
  move(net, host);
  relay.down = true;
  relay.hangUp();
  move(net, guest);
  const device = net.reload(host.device);
  const room = device.follow(device.find(host.room.id));
  net.pass(60_000);
  assert.deepEqual([stateOf(room), delivered(room), delivered(guest.room)], ["offline", true, false]);

  guest.device.close();
  relay.events.clear();
  Object.assign(relay, { down: false, quirk: ([type]) => type === "EVENT" });
  device.retry(net.addresses[0]);
  net.pass(100);
  assert.equal(stateOf(room), "sending");
});
