// The clocks of an online game: receipts, one time on both screens, claims, and dates that jump.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stateOf } from "../../www/net/game/status.js";
import { refuses } from "./engine.js";
import { move, randomTurn, seated } from "./support/network.js";

const HOUR = 3_600_000;
const timed = (options) => seated({ clock: { minutes: 1, increment: 5 }, ...options });
const seconds = (seat, ...players) => players.map(({ game }) => Math.round(game.clock.left(seat) / 1000));
const setDown = (relay, down) => Object.assign(relay, { down }).hangUp();

test("a clock starts with the receipt on both screens, and its own device ends the game when it runs out", () => {
  const { net, host, guest } = timed();
  net.pass(10_000);
  assert.deepEqual([stateOf(guest.game), guest.game.clock.running], ["unseen", null]);
  host.game.shown();
  net.pass(20_000);
  assert.deepEqual(seconds("red", host, guest), [40, 40]);
  move(net, host);
  assert.deepEqual([seconds("red", host, guest), seconds("blue", host, guest)].flat(), [45, 45, 60, 60]);
  guest.game.shown();
  net.pass(50_000);
  net.reload(guest);
  net.pass(1000);
  assert.deepEqual(seconds("blue", host, guest), [9, 9]);
  net.pass(9500);
  assert.deepEqual([host.game.moves.at(-1), host.game.ledger.ending.how], ["timeout blue", "timeout"]);
});

test("no game is claimed from a player who has not seen the turn, and a claim made up without a receipt is void", () => {
  const { net, host, guest } = timed();
  move(net, host);
  net.pass(HOUR);
  assert.deepEqual([stateOf(host.game), ...seconds("blue", host, guest)], ["unseen", 60, 60]);
  refuses(() => host.game.end("claim"), { code: "illegalMove" });
  host.game.sign(host.game.moves, { end: "claim" });
  host.game.commit();
  net.pass(1000);
  assert.equal(stateOf(guest.game), "yourMove");
});

test("a player who has seen the turn and gone can be claimed from, 30 seconds past their time, with a relay in reach", () => {
  const { net, host, guest } = timed();
  move(net, host);
  guest.game.shown();
  net.pass(1000);
  guest.device.close();
  net.pass(88_000);
  assert.equal(stateOf(host.game), "overdue");
  net.pass(2000);
  assert.equal(stateOf(host.game), "claimable");
  for (const relay of net.relays) relay.hangUp();
  assert.ok(!host.game.claimable);
  net.pass(2000);
  host.game.end("claim");
  net.reload(guest);
  net.pass(1000);
  assert.deepEqual(guest.game.ledger.ending, { by: "red", how: "claim", loser: "blue", move: "timeout blue" });
});

test("both screens show one time after either player comes back, or a seat moves", () => {
  const { net, host, guest } = timed();
  guest.device.close();
  host.game.shown();
  net.pass(10_000);
  net.reload(guest);
  net.pass(1000);
  assert.deepEqual(seconds("red", host, guest), [49, 49]);
  const link = host.device.links(host.game).seat;
  host.device.close();
  net.pass(10_000);
  assert.deepEqual(seconds("red", net.enter(link), guest), [38, 38]);
});

test("a relay that has stopped taking turns allows no claim against one that was made in time", () => {
  const { net, host, guest } = timed();
  host.game.shown();
  net.pass(1000);
  net.relays[1].quirk = ([type, event], reply) => type === "EVENT" && (reply(["OK", event.id, false, "error"]), true);
  guest.device.line.cutOff.add(net.addresses[0]);
  guest.device.pool.wake();
  move(net, host);
  net.pass(10 * 60_000);
  assert.deepEqual([stateOf(host.game), guest.game.claimable], ["unseen", false]);
});

test("a change of either device's date decides nothing, with a reload or without", () => {
  const { net, host, guest } = timed();
  host.game.shown();
  for (const jump of [HOUR, -2 * HOUR]) {
    for (const player of [host, guest]) player.device.line.wrongBy += jump;
    net.pass(4000);
    for (const player of [host, guest]) net.reload(player);
    net.pass(2000);
  }
  assert.deepEqual([host.game.myMove, guest.game.claimable], [true, false]);
  assert.ok(seconds("red", host, guest).every((left) => Math.abs(left - 48) <= 2));
  move(net, host);
  assert.ok(guest.game.myMove);
});

test("a device that was offline or asleep when its time ran out signs no loss, and may still play", () => {
  for (const away of ["offline", "asleep"]) {
    const { net, host, guest } = timed();
    host.game.shown();
    net.pass(1000);
    if (away === "asleep") host.device.line.sleep(70_000);
    else for (const relay of net.relays) setDown(relay, true);
    net.pass(70_000);
    for (const relay of net.relays) setDown(relay, false);
    host.device.pool.wake();
    net.pass(5000);
    assert.ok(host.game.myMove, away);
    move(net, host);
    net.pass(40_000);
    assert.deepEqual([guest.game.myMove, ...seconds("red", host, guest)], [true, 5, 5]);
  }
});

test("a clock runs on until a relay has confirmed the turn", () => {
  const { net, host, guest } = timed();
  host.game.shown();
  net.pass(10_000);
  for (const relay of net.relays) setDown(relay, true);
  host.game.send(0, randomTurn(host.game, net.pick));
  net.pass(20_000);
  assert.deepEqual([host.game.clock.running, ...seconds("red", host, guest)], ["red", 30, 30]);
  for (const relay of net.relays) setDown(relay, false);
  for (const { device } of [host, guest]) device.pool.wake();
  net.pass(1000);
  assert.deepEqual([host.game.clock.running, ...seconds("red", host, guest)], [null, 35, 35]);
});

test("a player who resigns gets none of that turn's time back", () => {
  const { net, host, guest } = timed();
  host.game.shown();
  net.pass(20_000);
  host.game.end("resign");
  net.pass(1000);
  assert.deepEqual(seconds("red", host, guest), [40, 40]);
});
