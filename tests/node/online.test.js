// The online protocol, on a network in memory: seats, dice, endings, links and rematches.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stateOf } from "../../www/net/game/status.js";
import { refuses } from "./engine.js";
import { Network, TINY, move, randomTurn, seated } from "./support/network.js";

const CLOCK = { minutes: 1, increment: 5 };
const HOUR = 3_600_000;

test("reading an invitation contacts nothing, the first to ask gets the seat, and later comers watch", () => {
  const net = new Network("seats");
  const device = net.device();
  const game = device.invite({ setup: TINY, seat: "blue" }, net.addresses);
  const { play, watch } = device.links(game);
  device.close();
  const before = net.relays.map(({ connections }) => connections);
  net.device().read(play);
  assert.deepEqual(
    net.relays.map(({ connections }) => connections),
    before,
  );

  const [watcher, first, second] = [net.enter(watch), net.enter(play, "<b>First</b>"), net.enter(play, "Second")];
  assert.deepEqual([first.game.seat, stateOf(first.game), stateOf(watcher.game)], [null, "joining", "unstarted"]);
  net.pass(HOUR);
  net.reload({ device, game });
  net.pass(1000);
  const late = net.enter(play, "Late");
  assert.deepEqual(
    [first, second, late, watcher].map(({ game }) => game.seat),
    ["red", null, null, null],
  );
  assert.deepEqual(late.game.names, { red: "<b>First</b>" });
  refuses(() => late.game.send(0, []), { code: "illegalMove", reason: "noSeat" });
});

test("no stored or sent thing lets anyone but the splitter know a roll, and nobody before the last turn is sent", () => {
  const { net, host, guest } = seated({ setup: {} });
  const knows = ({ game }, round) =>
    Boolean(game.referee.dice(game.ledger.standing.roster).link(game.seat === "red" ? "blue" : "red", round));
  for (let round = 1; round <= 4; round++) {
    const [splitter, chooser] = round % 2 ? [host, guest] : [guest, host];
    assert.deepEqual([knows(splitter, round), knows(chooser, round)], [true, false]);
    const roll = splitter.game.roll();
    net.reload(splitter);
    assert.equal(splitter.game.roll(), roll, "a reload does not roll again");
    for (const page of [splitter, chooser, splitter]) {
      assert.deepEqual([knows(host, round + 1), knows(guest, round + 1)], [false, false]);
      move(net, page);
    }
  }
});

test("every face comes up about as often over many games", () => {
  const faces = {};
  for (let seed = 0; seed < 150; seed++)
    for (const face of seated({ seed, relays: 1 }).host.game.roll().split(" ").slice(1, 7))
      faces[face] = (faces[face] ?? 0) + 1;
  const chiSquared = Object.values(faces).reduce((sum, count) => sum + (count - 150) ** 2 / 150, 0);
  assert.equal(Object.keys(faces).length, 6);
  assert.ok(chiSquared < 20.5, JSON.stringify(faces));
});

test("a whole game goes by links alone, the joining included, and no link but the seat's holds a secret", () => {
  const net = new Network("links", { real: true });
  const [first, second] = [net.device(), net.device()];
  const host = { device: first, game: first.invite({ setup: TINY }, []) };
  const guest = { device: second, game: second.join(second.read(first.links(host.game).play).ticket) };
  const pass = (from, to) => {
    const link = to.device.read(from.device.links(from.game).turn);
    assert.ok(!JSON.stringify(link).includes(from.game.signer.secret));
    assert.deepEqual([to.device.takeTurn(link).news, to.device.takeTurn(link).news], [true, false]);
    refuses(() => net.device().takeTurn(link), { reason: "gameNotHere" });
  };
  pass(guest, host);
  pass(host, guest);
  while (!host.game.ledger.over) {
    const [from, to] = host.game.myMove ? [host, guest] : [guest, host];
    move(net, from);
    assert.equal(stateOf(from.game), "unsent");
    pass(from, to);
  }
  assert.deepEqual(guest.game.moves, host.game.moves);
});

test("of two versions of a turn the opponent keeps the first, and its answer brings every device round", () => {
  for (const order of [0, 1]) {
    const { net, host, guest, links } = seated();
    const twin = net.enter(host.device.links(host.game).seat);
    refuses(() => guest.device.takeSeat(guest.device.read(host.device.links(host.game).seat)), {
      reason: "otherSeatHere",
    });
    const [first, second] = order ? [host, twin] : [twin, host];
    first.game.send(0, [first.game.roll(), "split blue"]);
    second.game.send(0, [second.game.roll(), "split green"]);
    net.pass(40_000);
    const watcher = net.enter(links.watch);
    assert.equal(net.reload(guest).game.moves[1], "split blue");
    move(net, guest);
    net.pass(15_000);
    for (const { game } of [host, twin, watcher, net.enter(links.watch)])
      assert.deepEqual(game.moves, guest.game.moves);
    assert.ok(second.game.overruled && second.game.myMove);
  }
});

test("two versions of the last turn settle themselves though the other seat never answers", () => {
  for (const seed of [1, 2]) {
    const { net, host, guest, links } = seated({ seed });
    let [mover, other, turn] = [host, guest, randomTurn(host.game, net.pick)];
    const ends = (turn) => mover.game.referee.course([...mover.game.moves, ...turn]).movers.at(-1) === null;
    for (; !ends(turn); turn = randomTurn(mover.game, net.pick)) {
      mover.game.send(mover.game.moves.length, turn);
      net.pass(1000);
      if (other.game.myMove) [mover, other] = [other, mover];
    }
    other.device.close();
    const [twin, watcher] = [net.enter(mover.device.links(mover.game).seat), net.enter(links.watch)];
    const at = mover.game.moves.length;
    assert.ok(turn.length > 1 && ends(["end"]), `seed ${seed} has no second last turn`);
    mover.device.rest();
    mover.game.send(at, turn);
    twin.game.send(at, ["end"]);
    net.pass(1000);
    const third = net.enter(mover.device.links(mover.game).seat);
    mover.device.follow(mover.game);
    net.pass(120_000);
    for (const { game } of [twin, watcher, third]) assert.deepEqual(game.moves, mover.game.moves);
    assert.ok(watcher.game.ledger.over);
  }
});

test("an old device that plays a turn long since answered is told, and catches up", () => {
  const { net, host, guest } = seated();
  const old = net.enter(host.device.links(host.game).seat);
  old.device.rest();
  for (const player of [host, guest, host]) move(net, player);
  const { moves } = host.game;
  old.game.send(0, [old.game.roll(), "split blue green orange"]);
  old.device.follow(old.game);
  net.pass(1000);
  assert.deepEqual([old.game.moves, guest.game.moves, old.game.overruled], [moves, moves, true]);
});

test("a player who has seen the next roll cannot take back the turn before it", () => {
  const { net, host, guest } = seated();
  move(net, host);
  const before = net.device({ stored: new Map(guest.device.stored) });
  guest.game.send(2, ["take tile", "end"]);
  net.pass(1000);
  move(net, host);
  const { moves } = host.game;
  const second = before.find(host.game.id);
  second.send(2, ["take rest", "end"]);
  host.game.receive(second.events);
  assert.deepEqual(host.game.moves, moves);
});

test("either player has a lost seat back by the other's say, at any point, and a roll that is due is drawn afresh", () => {
  for (let turns = 0; turns < 8; turns++) {
    const { net, links, ...players } = seated({ setup: {}, seed: turns });
    const [lost, kept] = turns < 4 ? [players.host, players.guest] : [players.guest, players.host];
    const mover = (...all) => all.find(({ game }) => game.myMove);
    for (let turn = 0; turn < turns % 4; turn++) move(net, mover(lost, kept));
    const { moves, seat } = lost.game;
    const roll = moves.length === 0 || turns % 4 === 3 ? mover(lost, kept).game.roll() : null;
    const found = net.enter(links.play, "Again");
    assert.equal(stateOf(found.game), "seatless");
    found.game.seating.recover(seat);
    net.pass(1000);
    assert.deepEqual([stateOf(net.reload(found).game), stateOf(kept.game)], ["recovering", "request"]);
    kept.game.seating.confirm(kept.game.seating.request);
    assert.equal(kept.game.myMove, false, "nobody moves before both fresh chains are bound");
    net.pass(15_000);
    assert.deepEqual([found.game.seat, found.game.moves, stateOf(lost.game)], [seat, moves, "replaced"]);
    if (roll) assert.notEqual(mover(found, kept).game.roll(), roll);
    for (let turn = 0; turn < 4; turn++) move(net, mover(found, kept));
    net.relays.forEach(({ events }) => events.clear());
    net.pass(40_000);
    const watcher = net.enter(links.watch);
    assert.deepEqual([watcher.game.moves, watcher.game.names], [kept.game.moves, { blue: "Guest" }]);
  }
});

test("a request that is turned down stays so, and a watcher's link can make none", () => {
  const { net, host, guest, links } = seated();
  refuses(() => net.enter(links.watch).game.seating.recover("blue"), { reason: "noSeat" });
  net.enter(links.play).game.seating.recover("blue");
  net.pass(1000);
  assert.equal(guest.game.seating.request, null);
  host.game.seating.decline(host.game.seating.request);
  net.reload(host);
  net.pass(1000);
  assert.deepEqual([stateOf(host.game), guest.game.seat], ["yourMove", "blue"]);
});

test("a second handover to the same key, which could pick the dice, is not accepted", () => {
  const { net, host, links } = seated();
  const found = net.enter(links.play);
  found.game.seating.recover("blue");
  net.pass(1000);
  const { request } = host.game.seating;
  const { guest } = host.game.ledger;
  const cheat = net.device({ stored: new Map(host.device.stored) }).find(host.game.id);
  host.game.seating.confirm(request);
  net.pass(15_000);
  const other = { seat: "blue", key: net.cipher.random(), at: 0, spent: 0, tips: { blue: net.cipher.random() } };
  const again = { ...other, key: request.key, at: 0, tips: { blue: request.tip } };
  for (const each of [other, again]) each.tips.red = cheat.signer.chain(each)[0];
  cheat.sign([], {}, { guest, handovers: [other, again] });
  found.game.receive(cheat.events);
  assert.deepEqual([found.game.ownEntry, found.game.ledger.toMove], [null, null]);
});

test("a player who asked for the wrong seat, or was turned down, can ask again", () => {
  const { net, host, guest, links } = seated();
  guest.device.close();
  const found = net.enter(links.play);
  for (const seat of ["red", "blue"]) {
    found.game.seating.recover(seat);
    net.pass(15_000);
  }
  host.game.seating.decline(host.game.seating.request);
  found.game.seating.recover("blue");
  net.pass(15_000);
  host.game.seating.confirm(host.game.seating.request);
  net.pass(15_000);
  assert.deepEqual([found.game.seat, host.game.myMove], ["blue", true]);
});

test("a loser who gives the winner's seat away from an old copy of the game undoes no result", () => {
  const { net, host, guest, links } = seated();
  const old = net.device({ stored: new Map(host.device.stored) }).find(host.game.id);
  const friend = net.device();
  const stooge = friend.join(friend.read(links.play).ticket);
  friend.rest();
  stooge.receive(old.events);
  host.game.end("resign");
  net.pass(1000);
  stooge.seating.recover("blue");
  old.receive(stooge.events);
  old.seating.confirm(old.seating.request);
  stooge.receive(old.events);
  stooge.end("resign");
  old.receive(stooge.events);
  old.sign([], { accepts: "resign" });
  guest.game.receive(old.events);
  assert.deepEqual([old.moves, guest.game.moves, guest.game.seat], [["resign blue"], ["resign red"], "blue"]);
});

test("a backup brings a seat back, and sets no game back", () => {
  const { net, host, guest } = seated({ setup: {} });
  guest.game.putAway(true);
  const backup = guest.device.stored.get(guest.game.id);
  assert.equal(stateOf(net.device().restore(backup)), "unfinished");
  for (const player of [host, guest, host]) move(net, player);
  assert.deepEqual(guest.device.restore(backup).moves, host.game.moves);
  const device = net.device();
  const game = device.follow(device.restore(backup));
  net.pass(1000);
  assert.deepEqual([game.moves, game.myMove], [host.game.moves, true]);
  refuses(() => device.restore(backup.slice(0, -9)), { reason: "seatDamaged" });
});

test("a tab that has missed the loss of its seat does not overwrite another tab's request for it", () => {
  const { net, host, guest, links } = seated();
  const tab = net.device(guest.device).find(guest.game.id);
  for (const { game } of [net.enter(links.play), guest]) {
    game.seating.recover("blue");
    net.pass(15_000);
    if (game === guest.game) tab.commit();
    host.game.seating.confirm(host.game.seating.request);
    net.pass(15_000);
  }
  assert.deepEqual([net.reload(guest).game.seat, host.game.myMove], ["blue", true]);
});

test("a game that is put away has no winner, and comes back when the other moves", () => {
  const { net, host, guest } = seated();
  guest.game.putAway(true);
  assert.deepEqual([stateOf(net.reload(guest).game), guest.game.ledger.over], ["unfinished", false]);
  move(net, host);
  assert.equal(stateOf(guest.game), "yourMove");
});

test("a game goes on through the site's new relays when its own are gone", () => {
  const net = new Network("rescue");
  const device = net.device();
  const host = { device, game: device.invite({ setup: TINY, seat: "red" }, net.addresses.slice(0, 1)) };
  const guest = net.enter(device.links(host.game).play);
  Object.assign(net.relays[0], { down: true }).hangUp();
  move(net, host);
  assert.equal(stateOf(host.game), "unsent");
  for (const { device, game } of [host, guest]) {
    device.siteRelays = net.addresses.slice(1);
    device.follow(game);
  }
  net.pass(1000);
  assert.deepEqual([stateOf(host.game), stateOf(guest.game)], ["sent", "yourMove"]);
});

test("an invitation finds out by itself that no relay takes it", () => {
  const net = new Network("closed");
  net.relays[0].down = true;
  net.relays[1].quirk = ([type, event], reply) => type === "EVENT" && (reply(["OK", event.id, false, "pow: 28"]), true);
  const game = net.device().invite({}, net.addresses);
  net.pass(1000);
  assert.equal(stateOf(game), "unreachable");
  net.relays[0].down = false;
  net.pass(5000);
  assert.equal(stateOf(game), "inviting");
});

test("a game that cannot be stored says so, and is stored once there is room", () => {
  const { net, host } = seated();
  host.device.stored.full = true;
  move(net, host);
  assert.deepEqual([host.game.lasting, host.game.moves.length], [false, 2]);
  host.device.stored.full = false;
  host.game.commit();
  assert.deepEqual([host.game.lasting, net.reload(host).game.moves.length], [true, 2]);
});

test("an ending beats the turn that crosses it", () => {
  const { net, host, guest } = seated();
  host.game.send(0, randomTurn(host.game, net.pick));
  guest.game.end("resign");
  net.pass(1000);
  assert.deepEqual([host.game.moves, guest.game.moves], [["resign blue"], ["resign blue"]]);
});

test("a rematch needs no link, swaps the seats, and cannot be taken by a watcher", () => {
  const { net, host, guest, links } = seated({ real: true, clock: CLOCK });
  const late = net.enter(links.play);
  host.game.end("resign");
  net.pass(1000);
  const offered = guest.device.rematch(guest.game);
  net.pass(1000);
  const watched = late.device.rematch(late.game);
  net.pass(1000);
  const taken = host.device.rematch(host.game);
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
  assert.notEqual(taken.signer.secret, host.game.signer.secret);
});

test("a rematch with no relay can still be sent as a link after a reload", () => {
  const { net, host, guest } = seated();
  host.game.end("resign");
  net.pass(1000);
  for (const relay of net.relays) Object.assign(relay, { down: true }).hangUp();
  const { device, game } = net.reload({ device: host.device, game: host.device.rematch(host.game) });
  guest.device.takeTurn(guest.device.read(device.links(game).turn));
  assert.equal(guest.device.rematch(guest.game).id, game.id);
  assert.deepEqual(net.device().read(device.links(game).play).ticket, game.ticket);
});

test("of two rematches that cross, both players see the same one stand", () => {
  const { net, host, guest } = seated();
  guest.game.end("resign");
  net.pass(1000);
  const [reds] = [host, guest].map(({ device, game }) => device.rematch(game));
  net.pass(1000);
  assert.equal(guest.device.rematch(guest.game).id, reds.id);
});

test("games share one socket to a relay, and waking replaces it", () => {
  const { net, host } = seated({ relays: 1 });
  host.device.invite({}, net.addresses);
  net.pass(1000);
  assert.equal(net.relays[0].connections, 2);
  host.device.pool.wake();
  assert.ok(host.game.channel.connecting);
  net.pass(1000);
  assert.deepEqual([net.relays[0].connections, net.relays[0].sockets.size, stateOf(host.game)], [3, 2, "yourMove"]);
});
