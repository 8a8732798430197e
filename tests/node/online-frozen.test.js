// What earlier releases of online play stored and sent goes on. The samples' keys guard nothing but these games.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stateOf } from "../../www/net/game/status.js";
import { read } from "./engine.js";
import { Network, move } from "./support/network.js";

const { id, names, moves, later, links, event, stored } = JSON.parse(read("tests/frozen/online-1.json"));
const devices = JSON.parse(read("tests/frozen/online-1-devices.json"));
const net = new Network("frozen samples", { real: true, relays: 1 });
const guest = () => net.device({ stored: new Map([[id, stored[`marabunta:online:${id}`]]]) });

/** A sample's relay, and its players' pages opened again. */
function upgrade(sample, ...roles) {
  const net = new Network("upgrade", { real: true, relays: 1 });
  for (const event of sample.relay) net.relays[0].events.set(event.id, event);
  const players = roles.map((role) => {
    const device = net.device({ stored: new Map([[sample.id, sample[role][`marabunta:online:${sample.id}`]]]) });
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
