// What the first release of online play stored and sent still opens. The sample's keys guard nothing but this game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "./engine.js";
import { Network } from "./support/network.js";

const { id, names, moves, later, links, event, stored } = JSON.parse(read("tests/frozen/online-1.json"));
const net = new Network("frozen samples", { real: true, relays: 1 });
const guest = () => net.device({ stored: new Map([[id, stored[`marabunta:online:${id}`]]]) });

test("a stored game opens with its seat, and takes an event or a turn's link", () => {
  const room = guest().find(id);
  assert.deepEqual([room.seat, room.names, room.moves], ["blue", names, moves]);
  room.receive(event);
  const device = guest();
  for (const each of [room, device.takeTurn(device.read(links.turn)).room]) {
    assert.deepEqual([each.moves, each.myMove], [[...moves, ...later], true]);
  }
});

test("an invitation and a watcher's link open the same game, and only the first can claim", () => {
  for (const name of ["play", "watch"]) {
    const device = net.device();
    const room = device.join(device.read(links[name]).ticket);
    assert.deepEqual([room.id, room.offer.clock, room.claiming], [id, { minutes: 20, increment: 30 }, name === "play"]);
    room.receive(event);
    assert.deepEqual(room.names, names);
  }
});

test("a seat's link gives the seat and the game, and a claim's link gets its answer", () => {
  const device = net.device();
  const link = device.read(links.seat);
  const room = device.takeSeat(link);
  assert.deepEqual([room.seat, room.moves], ["red", [...moves, ...later]]);
  const fresh = net.device();
  fresh.takeSeat({ ...link, events: [] });
  assert.deepEqual(fresh.takeTurn(fresh.read(links.claim)).room.names, names);
});

test("a stored game remembers that a relay took its last turn", () => {
  const confirmed = net.device({ stored: new Map([[id, String(read("tests/frozen/online-1-taken.json"))]]) });
  assert.deepEqual([confirmed.find(id).taken, guest().find(id).taken], [true, false]);
});
