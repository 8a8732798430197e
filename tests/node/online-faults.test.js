// Bad links, bad events and bad relays, with the real cryptography: each is named, and the game stays as it was.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addressesFor, readRelayFile, readRelays } from "../../www/net/addresses.js";
import { checkRelay } from "../../www/net/check.js";
import { frame } from "../../www/net/frame.js";
import { stateOf } from "../../www/net/game/status.js";
import { linkIn } from "../../www/play/links.js";
import { Game, read, readLink, refuses, writeLink } from "./engine.js";
import { Network, TINY, move, seated } from "./support/network.js";

test("a cut or altered link is told apart, wherever the damage is", () => {
  const { host, links } = seated();
  for (const link of [links.play, links.watch, host.device.links(host.game).seat]) {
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

test("an online link survives all that a game's link does", () => {
  const { host, links } = seated();
  const game = writeLink(new Game(), null);
  const wrapped = (link, lineBreak) => link.replace(/.{9}/g, `$&${lineBreak}`);
  const forms = [
    (mark, link) => `\ufeff Come and play: https://club.test/#${mark}=${link} `,
    ...[
      ").",
      "%29",
      "%2529",
      " and bring cake",
      "%20Sent%20from%20my%20phone",
      "\n\nOla",
      ">",
      "?fbclid=Ab1",
      "&utm_source=x",
    ].map((after) => (mark, link) => `https://club.test/#${mark}=${link}${after}`),
    ...["\r\n", "\n> ", "\n>> ", "%0D%0A", "=\r\n", "\u200b", "\u00ad"].map(
      (lineBreak) => (mark, link) => `https://club.test/#${mark}=${wrapped(link, lineBreak)}\n> Ola`,
    ),
    (mark, link) => `https://club.test/?fbclid=x#${mark}%3D${link}`,
    (mark, link) => `https://club.test/#${mark.toUpperCase()}%253d${link}`,
    (mark, link) => `https://mail.test/?url=https%3A%2F%2Fclub.test%2F%23${mark}%3D${link}&data=05`,
  ];
  const clean = host.device.read(links.play);
  for (const form of forms) {
    assert.deepEqual(readLink(linkIn(form("g", game), "g")), readLink(game));
    assert.deepEqual(host.device.read(form("o", links.play)), clean);
  }
  assert.deepEqual(host.device.read(links.play.toUpperCase()), clean);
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
  const { game } = host;
  const envelope = game.channel.envelope;
  const honest = game.ownEntry;
  const logOf = (moves) => writeLink(Game.load(JSON.stringify({ format: 1, setup: TINY, moves })), null);
  const signed = (changes, key = game.signer.signingKey) =>
    envelope.seal({ guest: honest.roster.guest, links: honest.links, spent: 0, log: honest.log, ...changes }, key);
  const links = { ...honest.links, red: game.signer.chain()[2] };
  const next = { log: logOf([...game.moves, "end"]), links };
  const chosen = [...game.moves, "end", "roll 3 3 3 3 3 3 white-0", "split blue"];
  const blueLinks = { red: game.signer.chain()[2], blue: guest.game.signer.chain()[2] };
  const other = seated({ real: true, seed: "other" });

  const cases = {
    eventForged: [
      { ...signed(next), sig: honest.event.sig },
      { ...signed(next), created_at: 1 },
    ],
    eventUnreadable: [
      { ...signed(next), kind: 1 },
      net.cipher.sign(other.host.game.ownEvent.content, 1, game.signer.signingKey),
      signed({ ...next, spent: -1 }),
    ],
    eventIllegal: [
      signed({ ...next, log: next.log.replace(/.$/, "!") }),
      signed({ log: writeLink(new Game(), null) }),
      signed({ log: logOf(game.moves.slice(0, 3)) }),
      signed({ end: "claim" }),
    ],
    eventWrongRoll: [
      signed({ ...next, links: honest.links }),
      signed({ log: logOf(chosen), links: blueLinks }, guest.game.signer.signingKey),
    ],
    eventTooLarge: [{ ...signed(next), content: "x".repeat(70_000) }],
    eventNewer: [signed({ ...next, version: 3 })],
  };
  const before = [guest.game.moves, [...guest.device.stored]];
  for (const [reason, events] of Object.entries(cases)) {
    for (const event of events) {
      guest.game.complaint = null;
      net.relays[0].broadcast(event, game.offer.key);
      net.pass(100);
      assert.equal(guest.game.complaint?.reason, reason);
      assert.deepEqual([guest.game.moves, [...guest.device.stored]], before);
    }
  }
  refuses(() => guest.game.receive([signed(next, net.cipher.random())]), { reason: "eventStranger" });
  move(net, host);
  assert.equal(guest.game.complaint, null);
  assert.deepEqual(guest.game.moves, game.moves);
  assert.equal(guest.game.receive([honest.event]), false, "a replayed turn is no news");
});

test("a turn made up for the other seat never enters the game", () => {
  const { net, host, guest } = seated();
  move(net, host);
  const { game } = host;
  const { roster, links } = game.ownEntry;
  const { log } = game.referee.course([...game.moves, "take tile", "end", "end"]);
  const message = { guest: roster.guest, log, links: { ...links, red: game.signer.chain()[2] }, spent: 0 };
  guest.game.receive([game.channel.envelope.seal(message, game.signer.signingKey)]);
  net.pass(100);
  assert.equal(guest.game.moves.length, 2);
  assert.equal(stateOf(guest.game), "yourMove");
});

test("the status names what is wrong with a relay, and the turn goes once it mends", () => {
  const answer = (type, said) => (message, reply) => message[0] === type && (reply(said(message)), true);
  const refusing = (said) => answer("EVENT", ([, { id }]) => ["OK", id, false, said]);
  const cases = [
    [{ cause: "refused", said: "error: disk full" }, refusing("error: disk full")],
    [{ cause: "rateLimited", said: "rate-limited: slow" }, refusing("rate-limited: slow")],
    [{ cause: "refused", said: "error: busy" }, answer("REQ", ([, id]) => ["CLOSED", id, "error: busy"])],
    [{ cause: "silent" }, () => true],
    [{ cause: "rubbish" }, (_, reply) => (reply("<html>"), reply("null"), true)],
    [{ cause: "unreachable" }, null],
  ];
  for (const [trouble, quirk] of cases) {
    const { net, host, guest } = seated({ relays: 1 });
    const [relay] = net.relays;
    Object.assign(relay, { quirk, down: !quirk }).hangUp();
    move(net, host);
    net.pass(40_000);
    assert.deepEqual([stateOf(host.game), host.game.channel.relays[0].trouble], ["unsent", trouble]);
    Object.assign(relay, { quirk: null, down: false });
    net.pass(120_000);
    assert.deepEqual([stateOf(host.game), stateOf(guest.game), guest.game.moves.length], ["sent", "yourMove", 2]);
  }
});

test("a relay that takes a turn and never says so is not believed", () => {
  const { net, host } = seated({ relays: 1 });
  net.relays[0].quirk = ([type]) => type === "EVENT";
  move(net, host);
  for (let second = 0; second < 60; second++) {
    assert.match(stateOf(host.game), /sending|unsent/);
    net.pass(1000);
  }
});

test("the connection check passes only a relay that stores an event and gives it back", async () => {
  const net = new Network("check", { relays: 3 });
  net.relays[1].down = true;
  net.relays[2].quirk = ([type, event], reply) => type === "EVENT" && (reply(["OK", event.id, true, ""]), true);
  const verdicts = net.addresses.map((address) => checkRelay(net.pool().line, address));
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

test("the shipped relays rescue a game of an earlier release, and never get one that a club kept to its own", () => {
  const page = new URL("https://club.test/");
  const shipped = readRelayFile(String(read("www/relays.json")), page).relays;
  const [old, own, moved] = ["wss://relay.damus.io/", "wss://relay.club.test/", "wss://new.club.test/"];
  assert.deepEqual(addressesFor([old], shipped, page), [old, ...shipped]);
  assert.deepEqual(addressesFor([own], [...shipped, moved], page), [own, moved]);
});

test("a sent turn stays sent when the good relay goes and another refuses, through a reload too", () => {
  const { net, host } = seated();
  net.relays[1].quirk = ([type, event], reply) => type === "EVENT" && (reply(["OK", event.id, false, "error"]), true);
  move(net, host);
  Object.assign(net.relays[0], { down: true }).hangUp();
  net.reload(host);
  net.pass(60_000);
  assert.equal(stateOf(host.game), "sent");
});
