// An online game at the table: what is sent and when, what can be undone, and how the other's turn is shown.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { ACTION_MS, OnlineMode } from "../../www/features/online/mode.js";
import { metaOf } from "../../www/features/online/listing.js";
import { Match } from "../../www/play/match.js";
import { Sitting } from "../../www/play/sitting.js";
import * as engine from "./engine.js";
import { move, randomTurn, seated } from "./support/network.js";

function sit(net, { game }, moves = []) {
  const match = Match.load(engine, JSON.stringify({ format: 1, setup: game.referee.setup, moves, meta: metaOf(game) }));
  const time = { now: () => net.time, after: net.later };
  const sitting = new Sitting(match, new OnlineMode(match, game, time, () => {}));
  sitting.subscribe(({ kind, error }) => assert.notEqual(kind, "stalled", error?.stack));
  sitting.run(new AbortController().signal);
  return sitting;
}

const movesOf = ({ match }) => JSON.parse(match.record).moves;

async function pass(net, ms) {
  await settle();
  for (let gone = 0; gone < ms; gone += 100) (net.pass(100), await settle());
}

async function tap(sitting, ...moves) {
  sitting.play(moves);
  await settle();
}

test("a turn can be undone until it is sent, and only then leaves the device", async () => {
  const { net, host, guest } = seated();
  move(net, host);
  const blue = sit(net, guest);
  await pass(net, 1000);
  await tap(blue, "take tile");
  assert.ok(blue.undo() && !blue.canHint);
  await tap(blue, "take rest");
  await pass(net, 1000);
  assert.equal(host.game.moves.length, 2);
  await tap(blue, "end");
  await pass(net, 1000);
  assert.deepEqual(host.game.moves.slice(2), ["take rest", "end"]);
  assert.ok(!blue.undo() && !blue.active);
});

test("the other's turn starts to show at once, goes on an action at a time, and can be hurried", async () => {
  const { net, host, guest } = seated({ setup: {} });
  const red = sit(net, host);
  red.script("roll");
  red.script("split blue");
  net.pass(1000);
  guest.game.send(2, randomTurn(guest.game, net.pick, ["take rest"]));
  await pass(net, 100);
  assert.deepEqual(movesOf(red).slice(2), ["take rest"]);
  await pass(net, ACTION_MS);
  assert.ok(movesOf(red).length > 3 && movesOf(red).length < host.game.moves.length && !red.active);
  red.hurry();
  await settle();
  assert.deepEqual([movesOf(red), red.active], [host.game.moves, true]);
});

test("a script plays only this device's seat, and rolls only the agreed dice", async () => {
  const { net, host, guest } = seated();
  const [red, blue] = [sit(net, host), sit(net, guest)];
  const refused = [
    [blue, "roll"],
    [red, "roll 3 3 3 3 3 3 white-0"],
    [red, "resign blue"],
    [red, "timeout blue"],
    [red, "end"],
  ];
  for (const [sitting, text] of refused) engine.refuses(() => sitting.script(text), { code: "illegalMove" });
  engine.refuses(() => red.script("dance"), { code: "badMove" });
  assert.equal(red.script(" ROLL ")[0].kind, "roll");
  assert.deepEqual(movesOf(red), [host.game.roll()]);
  assert.equal(blue.script("resign blue").at(-1).kind, "over");
  await pass(net, 1000);
  assert.deepEqual([movesOf(red), red.match.record], [["resign blue"], blue.match.record]);
});

test("an unsent turn survives a reload, and gives way to the one that another tab sends", async () => {
  const { net, host, guest } = seated();
  move(net, host);
  const blue = sit(net, guest, [...guest.game.moves, "take tile"]);
  assert.deepEqual([movesOf(blue).at(-1), blue.active], ["take tile", true]);
  const tab = net.device(guest.device);
  tab.find(guest.game.id).send(2, ["take rest", "end"]);
  await tap(blue, "end");
  await pass(net, 2000);
  assert.deepEqual(movesOf(blue).slice(2), ["take rest", "end"]);
});

test("a game that is claimed says so in both records", async () => {
  const { net, host, guest } = seated({ clock: { minutes: 0.1 } });
  const [red, blue] = [sit(net, host), sit(net, guest)];
  host.game.shown();
  net.pass(1000);
  host.device.rest();
  net.pass(40_000);
  host.device.follow(host.game);
  blue.script("timeout red");
  await pass(net, 1000);
  assert.deepEqual([red.match.meta.claimed, red.match.view.result], [true, { winner: "blue", reasons: ["time"] }]);
  assert.equal(red.match.record, blue.match.record);
});

test("a roll on the table gives way to the fresh one after a handover, also one made while it was away", async () => {
  const { net, host, links } = seated();
  const before = host.game.roll();
  const red = sit(net, host, [before]);
  net.enter(links.play).game.seating.recover("blue");
  await pass(net, 1000);
  host.game.seating.confirm(host.game.seating.request);
  await pass(net, 15_000);
  assert.notEqual(host.game.roll(), before);
  for (const sitting of [red, sit(net, host, [before])]) {
    await settle();
    assert.deepEqual([movesOf(sitting), sitting.active], [[], true]);
  }
});
