// Games through the crate nostr-rs-relay, at the limit on subscriptions that it recommends. scripts/test installs it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { WebSocket } from "ws";
import { checkRelay } from "../../../www/net/check.js";
import { Lobby } from "../../../www/net/game/lobby.js";
import { realLine } from "../../../www/net/relays/line.js";
import { Pool } from "../../../www/net/relays/pool.js";
import { until } from "../../browser/support/browsers.js";
import { freePort } from "../../browser/support/server.js";
import { scratch } from "../../package/support/outside.js";
import * as engine from "../engine.js";
import { TINY, randomTurn } from "../support/network.js";

globalThis.WebSocket = WebSocket;
const skip = spawnSync("nostr-rs-relay", ["--version"]).status !== 0 && "NOT TESTED: nostr-rs-relay is not installed";

/** Its own settings listen on every address, so these name loopback. */
async function startRelay(t) {
  const [folder, port] = [await scratch(t), await freePort()];
  const settings = `[network]\naddress = "127.0.0.1"\nport = ${port}\n
[options]\nreject_future_seconds = 1800\n
[limits]\nsubscriptions_per_min = 10\nevent_kind_allowlist = [4771]\n`;
  writeFileSync(join(folder, "config.toml"), settings);
  const child = spawn("nostr-rs-relay", ["--config", "config.toml", "--db", "."], { cwd: folder, stdio: "ignore" });
  const ended = once(child, "exit");
  t.after(() => child.kill("SIGKILL") && ended);
  const address = `ws://127.0.0.1:${port}/`;
  await until(async () => (await checkRelay(realLine, address)).ok, "the relay to pass the connection check");
  return address;
}

function device(t, stored = new Map()) {
  const seen = { sockets: 0, subscriptions: 0, events: 0, wrongBy: 0 };
  function connect(address, listener) {
    seen.sockets++;
    const heard = (text) => {
      if (text.startsWith('["EVENT"')) seen.events++;
      listener.heard(text);
    };
    const socket = realLine.connect(address, { ...listener, heard });
    const send = (text) => {
      if (text.startsWith('["REQ"')) seen.subscriptions++;
      socket.send(text);
    };
    return { ...socket, send };
  }
  const pool = new Pool({ ...realLine, connect, now: () => Date.now() + seen.wrongBy });
  const shelf = { read: (id) => stored.get(id) ?? null, write: (id, text) => Boolean(stored.set(id, text)) };
  const lobby = new Lobby({ engine, pool, shelf, page: new URL("http://127.0.0.1/") });
  t.after(() => lobby.close());
  return { lobby, stored, seen };
}

function play(game) {
  game.shown();
  game.send(
    game.moves.length,
    randomTurn(game, (moves) => moves[game.moves.length % moves.length]),
  );
}

test(
  "thirty open games keep one connection, one is played to its end, and coming back fetches no history",
  { skip },
  async (t) => {
    const address = await startRelay(t);
    const [host, guest] = [device(t), device(t)];
    const wishes = { setup: TINY, seat: "red", clock: { minutes: 30 } };
    const pairs = Array.from({ length: 30 }, () => {
      const game = host.lobby.invite(wishes, [address]);
      return [game, guest.lobby.join(guest.lobby.read(host.lobby.links(game).play).ticket)];
    });
    await until(() => pairs.every(([red, blue]) => red.myMove && blue.seat), "every guest to be seated");

    const [[red, blue], ...others] = pairs;
    while (!red.ledger.over) {
      play(red.myMove ? red : blue);
      await until(() => red.ledger.id === blue.ledger.id, "a turn to arrive");
    }
    for (const { seen } of [host, guest])
      assert.ok(seen.sockets === 1 && seen.subscriptions <= 10, JSON.stringify(seen));

    guest.lobby.close();
    for (const [game] of others) play(game);
    await until(() => others.every(([game]) => game.delivered), "every turn to be confirmed");
    const back = device(t, guest.stored);
    const games = others.map(([{ id }]) => back.lobby.follow(back.lobby.find(id)));
    await until(() => games.every((game) => game.myMove && game.channel.live), "every game to catch up");
    assert.deepEqual([back.seen.sockets, back.seen.subscriptions], [1, 1]);
    assert.ok(back.seen.events <= 3 * games.length + 1, `${back.seen.events} events`);
  },
);

test("a turn that is refused for its date goes once the date is right", { skip }, async (t) => {
  const address = await startRelay(t);
  const [host, guest] = [device(t), device(t)];
  const red = host.lobby.invite({ setup: TINY, seat: "red" }, [address]);
  const blue = guest.lobby.join(guest.lobby.read(host.lobby.links(red).play).ticket);
  await until(() => blue.seat);
  host.seen.wrongBy = 3_600_000;
  play(red);
  await until(() => red.channel.relays[0].trouble?.cause === "wrongDate", "the refusal");
  host.seen.wrongBy = 0;
  await until(() => blue.myMove, "the turn");
});
