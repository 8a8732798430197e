// What the list of games says of online games that are not on the table.
import assert from "node:assert/strict";
import { test } from "node:test";
import { list } from "../../www/features/online/listing.js";
import { online } from "../../www/features/online/manifest.js";
import { goesOn } from "../../www/features/online/summary.js";
import { waitsForMe } from "../../www/net/game/status.js";
import { SavedGames } from "../../www/storage/games.js";
import { Store } from "../../www/storage/store.js";
import * as engine from "./engine.js";
import { Network, TINY, move, seated } from "./support/network.js";

/** Keeps a list true to some games, and gives a way to read its rows. */
function listOf(followed) {
  const games = new SavedGames(new Store(null), engine, Date.now);
  for (const game of followed) game.subscribe(() => list({ engine, storage: { games } }, game));
  const rowOf = (listed) => online.gameState({ t: (key) => key }, listed);
  return () => games.list().map((listed) => ({ ...rowOf(listed), isFollowed: goesOn(listed.entry.mode.state) }));
}

test("thirty games that wait have thirty true rows, after one subscription", () => {
  const net = new Network("thirty", { relays: 1 });
  const [theirs, mine] = [net.device(), net.device()];
  const hosts = Array.from({ length: 30 }, () => theirs.invite({ setup: TINY, seat: "red" }, net.addresses));
  for (const game of hosts) mine.join(mine.read(theirs.links(game).play).ticket);
  net.pass(15_000);
  mine.close();
  for (const game of hosts) move(net, { game });
  theirs.close();

  const back = net.device(mine);
  const games = hosts.map(({ id }) => back.find(id));
  const rows = listOf(games);
  net.relays[0].asked = [];
  for (const game of games) back.follow(game);
  assert.equal(rows().filter(({ yours }) => yours).length, 0);
  net.pass(1000);
  assert.deepEqual([rows().filter(({ yours }) => yours).length, games.filter(waitsForMe).length], [30, 30]);
  assert.equal(net.relays[0].asked.filter(([type]) => type === "REQ").length, 1);
});

test("a row says when a turn is not sent or a seat has gone, and a finished game is followed until that is sent", () => {
  const { net, host, guest, links } = seated({ relays: 1 });
  const [red, blue] = [host, guest].map(({ game }) => listOf([game]));
  const whileDown = (act) => {
    Object.assign(net.relays[0], { down: true }).hangUp();
    act();
    const [row] = red();
    net.relays[0].down = false;
    net.pass(60_000);
    return [row, ...red()].map(({ yours, warning, isFollowed }) => [yours, warning, isFollowed]);
  };
  const [unsent, sent] = [
    [false, "online.row.unsent", true],
    [false, undefined, true],
  ];
  assert.deepEqual(
    whileDown(() => move(net, host)),
    [unsent, sent],
  );

  net.enter(links.play).game.seating.recover("blue");
  net.pass(1000);
  assert.deepEqual([red()[0].yours, red()[0].note], [true, "online.row.request"]);
  host.game.seating.confirm(host.game.seating.request);
  net.pass(15_000);
  assert.deepEqual([blue()[0].yours, blue()[0].note], [false, "online.row.replaced"]);
  assert.deepEqual(
    whileDown(() => host.game.end("resign")),
    [unsent, [false, undefined, false]],
  );
});
