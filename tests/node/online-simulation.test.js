// A thousand online games on a network that misbehaves. The engine, the protocol and the relay client are the real ones.
// To keep it quick, most games are on a tiny layout, with a stand-in for signing and encrypting; one in a hundred has the
// real cryptography, and one in two hundred the basic layout. GAMES=10000 plays more, and FIRST=n starts from that seed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { delivered } from "../../www/net/status.js";
import { Network, TINY, randomTurn } from "./support/network.js";

const [FIRST, GAMES] = [Number(process.env.FIRST ?? 0), Number(process.env.GAMES ?? 1000)];
const MINUTE = 60_000;

class Trial {
  sent = [];
  pages = [];
  awayUntil = {};

  constructor(seed, tally) {
    const net = (this.net = new Network(seed, { real: seed % 100 === 0 }));
    this.count = (what) => (tally[what] = (tally[what] ?? 0) + 1);
    this.chance = (odds) => net.random() < odds;
    net.mischief = 0.1;
    const clock = this.chance(0.25) ? { minutes: 0.3, increment: 2 } : null;
    const host = this.open("host", {}, (device) =>
      device.invite({ setup: seed % 200 === 1 ? {} : TINY, clock }, net.addresses),
    );
    const { play, watch } = host.device.links(host.room);
    this.open("guest", {}, (device) => device.join(device.read(play).ticket, "Guest"));
    net.later(net.random() * MINUTE, () =>
      this.open("watcher", {}, (device) => device.join(device.read(watch).ticket)),
    );
    if (this.chance(0.3)) net.later(net.random() * 20_000, () => this.openSeatTwice());
    // Someone who forgets that they have moved, and moves again on their other device.
    this.forgetful = this.chance(0.3);
  }

  open(role, options, enter) {
    const wrongBy = (this.net.random() - 0.5) * 48 * 60 * MINUTE;
    const device = this.net.device({ wrongBy, ...options });
    const page = { role, device, room: enter(device) };
    this.pages.push(page);
    return page;
  }

  openSeatTwice() {
    const { role, device, room } = this.pages[Number(this.chance(0.5))];
    this.moved = this.chance(0.5);
    this.count(this.moved ? "seat moved" : "second tab");
    if (this.moved) this.open(role, {}, (other) => other.takeSeat(other.read(device.links(room).seat)));
    else this.open(role, device, (other) => other.follow(other.find(room.id)));
  }

  mishap() {
    const { net } = this;
    const [relay, page] = [net.pick(net.relays), net.pick(this.pages)];
    const mishaps = {
      "relay wiped": () => relay.events.clear(),
      "relay down": () => ((relay.down = true), relay.hangUp(), net.later(15_000, () => (relay.down = false))),
      reload: () => (page.room = (page.device = net.reload(page.device)).follow(page.device.find(page.room.id))),
    };
    const name = net.pick(Object.keys(mishaps));
    mishaps[name]();
    this.count(name);
  }

  act({ room, role }) {
    if (this.chance(0.01)) this.awayUntil[role] = this.net.time + MINUTE;
    if (this.net.time < this.awayUntil[role]) return;
    room.shown();
    const at = room.moves.length;
    const made = this.sent.some((moves) => moves.length > at);
    try {
      if (room.claimable) room.end("claim");
      else if (room.seat && room.ledger.toMove && !(made && room.myMove) && this.chance(0.004)) room.end("resign");
      else if (room.myMove && (!made || this.forgetful) && this.chance(0.6)) {
        room.send(at, randomTurn(room, this.net.pick));
        this.sent.push(room.ledger.latest[room.seat].moves);
      }
    } catch (error) {
      // Another tab has moved, or the time is up.
      assert.equal(error.code, "illegalMove", error.stack);
    }
  }

  endOf({ room: { ledger, moves } }) {
    return ledger.rival ? "conflict" : ledger.over && moves.join();
  }

  get settled() {
    const ends = new Set(this.pages.map((page) => this.endOf(page)));
    const whole = this.pages.some(({ role }) => role === "watcher");
    return whole && ends.size === 1 && !ends.has(false) && this.pages.every(({ room }) => delivered(room));
  }

  run() {
    for (const deadline = this.net.time + 120 * MINUTE; !this.settled && this.net.time < deadline;) {
      this.net.pass(3000);
      if (this.chance(0.08)) this.mishap();
      for (const page of this.pages) this.act(page);
    }
  }
}

test(`in ${GAMES} games on a bad network, both sides and a watcher reach the same end, and no sent turn is lost`, (t) => {
  const tally = {};
  for (let seed = FIRST; seed < FIRST + GAMES; seed++) {
    const trial = new Trial(seed, tally);
    trial.run();
    assert.ok(trial.settled, `game ${seed} ends as ${JSON.stringify(trial.pages.map((page) => trial.endOf(page)))}`);
    const { ledger } = trial.pages[0].room;
    for (const { room } of trial.pages) assert.equal(room.complaint, null, `game ${seed}`);
    for (const [what, count] of Object.entries(trial.net.counts)) tally[what] = (tally[what] ?? 0) + count;
    trial.count(ledger.rival ? "conflict" : (ledger.ending?.how ?? "played out"));
    if (ledger.rival) {
      assert.ok(trial.moved, `game ${seed} has a conflict, though no seat was on two devices`);
      continue;
    }
    const lost = trial.sent.filter((moves) => !moves.every((move, at) => move === ledger.moves[at]));
    // Only an ending may beat a turn, and only the one that crossed it.
    if (lost.length) trial.count("turn crossed by an ending");
    const crossed = new Set(lost.map(String));
    assert.ok(crossed.size <= (ledger.ending ? 1 : 0), `game ${seed} lost ${lost.length} turns`);
    for (const moves of lost) assert.deepEqual(moves.slice(0, ledger.moves.length), ledger.moves);
  }
  t.diagnostic(JSON.stringify(tally));
  const met = ["dropped", "doubled", "delayed", "relay wiped", "relay down", "reload", "second tab", "seat moved"];
  for (const what of GAMES < 1000 ? [] : [...met, "played out", "resign", "timeout", "claim", "conflict"])
    assert.ok(tally[what] > 0, `no game met this: ${what}`);
});
