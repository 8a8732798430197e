// The online protocol, on a network in memory: seats, dice, clocks, endings, links and rematches.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stateOf } from "../../www/net/status.js";
import { refuses } from "./engine.js";
import { Network, TINY, move, randomTurn, seated } from "./support/network.js";

const CLOCK = { minutes: 1, increment: 5 };

function enter(net, link, name) {
  const device = net.device();
  const room = device.join(device.read(link).ticket, name);
  net.pass(1000);
  return { device, room };
}

test("reading an invitation contacts nothing, the first claim gets the seat, and later comers watch", () => {
  const net = new Network("seats");
  let device = net.device();
  const { id } = device.invite({ setup: TINY, seat: "blue" }, net.addresses);
  const { play, watch } = device.links(device.find(id));
  device.close();
  const before = net.relays.map(({ connections }) => connections);
  net.device().read(play);
  assert.deepEqual(
    net.relays.map(({ connections }) => connections),
    before,
  );

  const [watcher, first] = [enter(net, watch), enter(net, play, "<b>First</b>")];
  assert.deepEqual([first.room.seat, stateOf(first.room), stateOf(watcher.room)], [null, "claimed", "unstarted"]);
  device = net.reload(device);
  device.follow(device.find(id));
  net.pass(1000);
  const late = enter(net, play, "Late");
  assert.deepEqual(
    [first, late, watcher].map(({ room }) => room.seat),
    ["red", null, null],
  );
  assert.deepEqual(late.room.names, { red: "<b>First</b>" });
  refuses(() => late.room.send(0, []), { code: "illegalMove", reason: "noSeat" });
});

test("no stored or sent thing lets anyone but the splitter know a roll, and nobody before the last turn is sent", () => {
  const { net, host, guest } = seated({ setup: {} });
  const knows = ({ room }, round) => {
    try {
      return Boolean(
        room.referee.dice(room.ledger.guest).links({ red: round, blue: round })[room.seat === "red" ? "blue" : "red"],
      );
    } catch {
      return false;
    }
  };
  for (let round = 1; round <= 4; round++) {
    const [splitter, chooser] = round % 2 ? [host, guest] : [guest, host];
    assert.deepEqual([knows(splitter, round), knows(chooser, round)], [true, false]);
    const roll = splitter.room.roll();
    splitter.device = net.reload(splitter.device);
    splitter.room = splitter.device.follow(splitter.device.find(splitter.room.id));
    assert.equal(splitter.room.roll(), roll, "a reload does not roll again");
    for (const page of [splitter, chooser, splitter]) {
      assert.deepEqual([knows(host, round + 1), knows(guest, round + 1)], [false, false]);
      move(net, page);
    }
  }
});

test("every face comes up about as often over many games", () => {
  const faces = {};
  for (let seed = 0; seed < 150; seed++)
    for (const face of seated({ seed, relays: 1 }).host.room.roll().split(" ").slice(1, 7))
      faces[face] = (faces[face] ?? 0) + 1;
  const chiSquared = Object.values(faces).reduce((sum, count) => sum + (count - 150) ** 2 / 150, 0);
  assert.equal(Object.keys(faces).length, 6);
  assert.ok(chiSquared < 20.5, JSON.stringify(faces));
});

test("a whole game goes by links alone, the claim included, and no link but the seat's holds a secret", () => {
  const net = new Network("links", { real: true });
  const [first, second] = [net.device(), net.device()];
  const host = { device: first, room: first.invite({ setup: TINY }, []) };
  const guest = { device: second, room: second.join(second.read(first.links(host.room).play).ticket) };
  const pass = (from, to) => {
    const link = to.device.read(from.device.links(from.room).turn);
    assert.ok(!JSON.stringify(link).includes(from.room.own.secret));
    assert.deepEqual([to.device.takeTurn(link).news, to.device.takeTurn(link).news], [true, false]);
    refuses(() => net.device().takeTurn(link), { reason: "gameNotHere" });
  };
  pass(guest, host);
  pass(host, guest);
  while (!host.room.ledger.over) {
    const [from, to] = host.room.myMove ? [host, guest] : [guest, host];
    move(net, from);
    assert.equal(stateOf(from.room), "offline");
    pass(from, to);
  }
  assert.deepEqual(guest.room.moves, host.room.moves);
});

test("a seat's link works with no relay, and two different turns from one seat stop the game for all", () => {
  const { net, host, guest } = seated();
  for (const relay of net.relays) Object.assign(relay, { down: true }).hangUp();
  const device = net.device();
  const link = host.device.links(host.room).seat;
  const twin = device.takeSeat(device.read(link));
  refuses(() => guest.device.takeSeat(guest.device.read(link)), { reason: "otherSeatHere" });
  host.room.send(0, [host.room.roll(), "split blue"]);
  twin.send(0, [twin.roll(), "split green"]);
  for (const relay of net.relays) relay.down = false;
  net.pass(60_000);
  for (const { room, device } of [host, guest]) {
    const again = net.reload(device).find(room.id);
    assert.deepEqual([stateOf(again), again.ledger.rival.seat, again.myMove], ["conflict", "red", false]);
    assert.deepEqual([again.ledger.latest.red, again.ledger.rival].map(({ moves }) => moves[1]).sort(), [
      "split blue",
      "split green",
    ]);
  }
});

test("a clock starts when the turn is shown, survives a reload, and ends the game on its own device", () => {
  const { net, host, guest } = seated({ clock: CLOCK });
  net.pass(10_000);
  host.room.shown();
  net.pass(20_000);
  move(net, host);
  assert.deepEqual(
    [host, guest].map(({ room }) => room.timing.left("red")),
    [45_000, 45_000],
  );
  guest.room.shown();
  net.pass(50_000);
  const device = net.reload(guest.device);
  const room = device.follow(device.find(guest.room.id));
  assert.equal(room.timing.left("blue"), 10_000);
  net.pass(11_000);
  assert.deepEqual([host.room.moves.at(-1), host.room.ledger.ending.how], ["timeout blue", "timeout"]);
});

test("a silent player's game can be claimed 30 seconds past their time, and only with a relay in reach", () => {
  const { net, host, guest } = seated({ clock: CLOCK });
  guest.device.close();
  move(net, host);
  net.pass(88_000);
  refuses(() => host.room.end("claim"), { code: "illegalMove" });
  net.pass(2000);
  assert.ok(host.room.claimable);
  for (const relay of net.relays) relay.hangUp();
  assert.ok(!host.room.claimable);
  net.pass(1000);
  host.room.end("claim");
  assert.deepEqual(host.room.ledger.ending, { by: "red", how: "claim", loser: "blue", move: "timeout blue" });
});

test("an ending beats the turn that crosses it", () => {
  const { net, host, guest } = seated();
  host.room.send(0, randomTurn(host.room, net.pick));
  guest.room.end("resign");
  net.pass(1000);
  assert.deepEqual([host.room.moves, guest.room.moves], [["resign blue"], ["resign blue"]]);
});

test("a rematch needs no link, swaps the seats, and cannot be taken by a watcher", () => {
  const { net, host, guest, links } = seated({ real: true, clock: CLOCK });
  const late = enter(net, links.play);
  host.room.end("resign");
  net.pass(1000);
  const offered = guest.device.rematch(guest.room);
  net.pass(1000);
  const watched = late.device.rematch(late.room);
  net.pass(1000);
  const taken = host.device.rematch(host.room);
  net.pass(1000);
  assert.deepEqual(
    [taken, offered, watched].map(({ id, seat }) => [id, seat]),
    [
      [offered.id, "blue"],
      [offered.id, "red"],
      [offered.id, null],
    ],
  );
  assert.deepEqual([taken.names, taken.offer.clock, offered.myMove], [{ red: "Guest" }, CLOCK, true]);
  assert.notEqual(taken.own.secret, host.room.own.secret);
});

test("of two rematches that cross, both players see the same one stand", () => {
  const { net, host, guest } = seated();
  guest.room.end("resign");
  net.pass(1000);
  const [reds] = [host, guest].map(({ device, room }) => device.rematch(room));
  net.pass(1000);
  assert.equal(guest.device.rematch(guest.room).id, reds.id);
});

test("games share one socket to a relay, and waking replaces it", () => {
  const { net, host } = seated({ relays: 1 });
  host.device.invite({}, net.addresses);
  net.pass(1000);
  assert.equal(net.relays[0].connections, 2);
  host.device.wake();
  assert.equal(stateOf(host.room), "connecting");
  net.pass(1000);
  assert.deepEqual([net.relays[0].connections, net.relays[0].sockets.size, stateOf(host.room)], [3, 2, "yourMove"]);
});
