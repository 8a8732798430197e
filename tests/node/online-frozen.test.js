// What earlier releases of online play stored and sent goes on. The samples' keys guard nothing but these games.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stateOf } from "../../www/net/game/status.js";
import { read } from "./engine.js";
import { Network, move } from "./support/network.js";

const { id, names, moves, later, links, event, stored } = JSON.parse(read("tests/frozen/online-1.json"));
const devices = JSON.parse(read("tests/frozen/online-1-devices.json"));
const second = JSON.parse(read("tests/frozen/online-2.json"));
const net = new Network("frozen samples", { real: true, relays: 1 });
const guest = () => net.device({ stored: new Map([[id, stored[`marabunta:online:${id}`]]]) });

/** A sample's relay, and its players' pages opened again. */
function upgrade(sample, ...roles) {
  const net = new Network("upgrade", { real: true, relays: 1 });
  // The samples were made at the start of a network's time.
  net.time += 3_600_000;
  for (const event of sample.relay) net.relays[0].events.set(event.id, event);
  const players = roles.map((role) => {
    const entries = Object.entries(sample[role]).map(([key, text]) => [key.replace("marabunta:online:", ""), text]);
    const device = net.device({ stored: new Map(entries) });
    return { device, game: device.follow(device.find(sample.id)) };
  });
  net.pass(1000);
  return [net, ...players];
}

function playOn(net, players, turns) {
  for (let turn = 0; turn < turns; turn++) {
    const mover = players.find(({ game }) => game.myMove);
    mover.game.shown();
    move(net, mover);
  }
  assert.deepEqual(net.reload(players[0]).game.moves, players[1].game.moves);
}

test("a stored game opens with its seat, and takes an event or a turn's link", () => {
  const game = guest().find(id);
  assert.deepEqual([game.seat, game.names, game.moves], ["blue", names, moves]);
  game.receive([event]);
  const device = guest();
  for (const each of [game, device.takeTurn(device.read(links.turn)).game]) {
    assert.deepEqual([each.moves, each.myMove], [[...moves, ...later], true]);
  }
});

test("an invitation and a watcher's link open the same game, and only the first asks for the seat", () => {
  for (const name of ["play", "watch"]) {
    const device = net.device();
    const game = device.join(device.read(links[name]).ticket);
    assert.deepEqual([game.id, game.offer.clock], [id, { minutes: 20, increment: 30 }]);
    assert.equal(game.seating.joining, name === "play");
    game.receive([event]);
    assert.deepEqual(game.names, names);
  }
});

test("a seat's link gives the seat and the game, and a guest's link gets its answer", () => {
  const device = net.device();
  const link = device.read(links.seat);
  const game = device.takeSeat(link);
  assert.deepEqual([game.seat, game.moves], ["red", [...moves, ...later]]);
  const fresh = net.device();
  fresh.takeSeat({ ...link, events: [] });
  assert.deepEqual(fresh.takeTurn(fresh.read(links.claim)).game.names, names);
});

test("a stored game remembers that a relay took its last turn", () => {
  const confirmed = net.device({ stored: new Map([[id, String(read("tests/frozen/online-1-taken.json"))]]) });
  assert.deepEqual([confirmed.find(id).delivered, guest().find(id).delivered], [true, false]);
});

test("a half-played game with a clock fetches the turn that waits at its relay, and goes on", () => {
  const [net, host, guest] = upgrade(devices.halfPlayed, "host", "guest");
  assert.deepEqual([guest.game.moves, stateOf(guest.game)], [devices.halfPlayed.moves, "yourMove"]);
  assert.deepEqual([stateOf(host.game), host.game.clock.left("red")], ["unseen", (20 * 60 + 4 * (30 - 9)) * 1000]);
  playOn(net, [host, guest], 4);
});

test("a seat in that game comes back by its old invitation", () => {
  const [net, host] = upgrade(devices.halfPlayed, "host");
  const guest = net.enter(devices.halfPlayed.link);
  guest.game.seating.recover("blue");
  net.pass(1000);
  host.game.seating.confirm(host.game.seating.request);
  net.pass(1000);
  playOn(net, [host, guest], 3);
});

test("an open invitation seats the guest who asked before the upgrade, or one who asks after it", () => {
  const [net, host, guest] = upgrade(devices.invitation, "host", "guest");
  assert.deepEqual(guest.game.names, { red: "Ola", blue: "Ania" });
  playOn(net, [host, guest], 3);
  const [second, again] = upgrade({ ...devices.invitation, relay: [] }, "host");
  playOn(second, [again, second.enter(devices.invitation.link, "New")], 3);
});

test("a game that two versions of a turn had stopped goes on, and one that was claimed stays over", () => {
  const [net, ...players] = upgrade(devices.stopped, "guest", "host");
  playOn(net, players, 3);
  const [, ...claimed] = upgrade(devices.claimed, "host", "guest");
  for (const { game } of claimed) assert.deepEqual([game.moves.at(-1), stateOf(game)], ["timeout blue", "over"]);
});

test("format 2 keeps a handover, a running clock, a request that was turned down, and a game that was put away", () => {
  const { handedOver } = second;
  const [net, ...pages] = upgrade(handedOver, "host", "guest", "replaced", "asker");
  const [host, guest] = pages;
  assert.deepEqual(
    pages.map(({ game }) => [stateOf(game), game.moves]),
    ["unfinished", "yourMove", "replaced", "recovering"].map((state) => [state, handedOver.moves]),
  );
  for (const { game } of [host, guest]) assert.ok(Math.abs(game.clock.left("blue") / 1000 - handedOver.left) < 3);
  const moved = upgrade({ ...handedOver, relay: [] })[0].enter(handedOver.seatLink);
  assert.deepEqual(moved.device.takeTurn(moved.device.read(handedOver.turnLink)).game.moves, handedOver.moves);
  playOn(net, [host, guest], 2);
});

test("the seats of a file from Export all play on", () => {
  const [net, host] = upgrade(second.handedOver, "host");
  const [seat] = JSON.parse(read("tests/frozen/backup-seats-1.json")).seats;
  const device = net.device();
  playOn(net, [host, { device, game: device.follow(device.restore(JSON.stringify(seat))) }], 2);
});

test("a rematch on offer is taken up from the finished game, or by its link", () => {
  const { rematch } = second;
  for (const byLink of [false, true]) {
    const [net, host, guest] = upgrade(rematch, "host", "guest");
    const offered = host.device.follow(host.device.find(rematch.next));
    const taken = byLink ? net.enter(rematch.link).game : guest.device.rematch(guest.game);
    net.pass(1000);
    assert.deepEqual([guest.game.moves, offered.parent, taken.id], [rematch.moves, rematch.id, rematch.next]);
    assert.deepEqual([offered.seat, taken.seat, taken.myMove], ["blue", "red", true]);
  }
});
