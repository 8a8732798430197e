// One online game between two careless people on a bad network, and the promises that must hold in it.
import assert from "node:assert/strict";
import { stateOf } from "../../../www/net/game/status.js";
import { Game, readLink } from "../engine.js";
import { Network, TINY, randomTurn } from "./network.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const ROLES = ["host", "guest"];

export class Trial {
  pages = [];
  /** When each player was first shown each position. */
  shownAt = new Map();
  /** Each roll that a player has seen, by the dice chains and the round. */
  rolls = new Map();
  /** The games that a player has signed by playing a turn. */
  turns = [];
  /** The players who have had their seat on two devices, or have lost it. */
  doubled = new Set();
  backups = {};
  awayUntil = {};

  constructor(seed, count) {
    const net = (this.net = new Network(seed, { real: seed % 100 === 0, relays: 3 }));
    this.count = count;
    this.chance = (odds) => net.random() < odds;
    net.mischief = 0.05;
    for (const relay of net.relays) relay.asked = null;
    // The first relay refuses dates that are far ahead, as many do.
    net.relays[0].quirk = ([type, event], reply) =>
      type === "EVENT" &&
      event.created_at > net.time / 1000 + 900 &&
      (reply(["OK", event.id, false, "invalid: created_at too late"]), true);
    this.calmAt = net.time + (2 + net.random() * 6) * MINUTE;
    this.clock = this.chance(0.4) ? { minutes: net.pick([0.3, 1, 5]), increment: net.pick([0, 2]) } : null;
    const setup = seed % 200 === 1 ? {} : TINY;
    const host = this.open("host", (device) => device.invite({ setup, seat: "red", clock: this.clock }, net.addresses));
    this.links = host.device.links(host.game);
    this.open("guest", (device) => device.join(device.read(this.links.play).ticket, "Guest"));
    net.later(net.random() * 5 * MINUTE, () =>
      this.open("watcher", (device) => device.join(device.read(this.links.watch).ticket)),
    );
  }

  open(role, enter, sharing) {
    const { net } = this;
    const line = { wrongBy: (net.random() - 0.5) * 48 * HOUR, cutOff: new Set() };
    const device = net.device(sharing ?? { line });
    const page = { role, device, game: enter(device) };
    this.pages.push(page);
    return page;
  }

  of = (role) => this.pages.filter((page) => page.role === role);

  /** Each gives false if it could not happen. */
  mishaps = {
    "relay wiped": (_, relay) => relay.events.clear(),
    "relay down": (_, relay) => {
      Object.assign(relay, { down: true }).hangUp();
      this.net.later(15_000, () => (relay.down = false));
    },
    reload: (page) => this.net.reload(page),
    sleep: ({ device }) => {
      const ms = this.net.random() * 3 * MINUTE;
      device.line.sleep(ms, this.chance(0.5));
      if (this.chance(0.7)) this.net.later(ms + 1, () => device.pool.wake());
    },
    "date jumped": ({ device }) => (device.line.wrongBy += this.net.pick([-24, -1, 1, 24]) * HOUR),
    "relays differ": ({ device }) => {
      for (const address of this.net.addresses) device.line.cutOff[this.chance(0.6) ? "add" : "delete"](address);
      device.pool.wake();
    },
    "second tab": ({ role, device, game }) =>
      this.pages.length < 6 && this.open(role, (tab) => tab.follow(tab.find(game.id)), device),
    "second device": ({ role, device, game }) => {
      const { seat } = device.links(game);
      if (!seat || this.pages.length > 5) return false;
      this.doubled.add(role);
      return this.open(role, (other) => other.takeSeat(other.read(seat)));
    },
    backup: ({ role, device, game }) => (this.backups[role] = device.stored.get(game.id)),
    "storage wiped": ({ role, game }) => {
      // A seat comes back by the opponent's say, so the two are never lost together.
      const other = ROLES.find((each) => each !== role);
      const canConfirm = this.of(other).some((page) => page.game.ownEntry) && (this.wiped ?? role) === role;
      if (role === "watcher" || !game.seat || game.ledger.over || !canConfirm) return false;
      this.wiped = role;
      this.doubled.add(role);
      for (const page of this.of(role)) page.device.close();
      this.pages = this.pages.filter((page) => page.role !== role);
      const backup = this.chance(0.5) && this.backups[role];
      if (backup) this.count("seat restored");
      return this.open(role, (device) =>
        backup ? device.follow(device.restore(backup)) : device.join(device.read(this.links.play).ticket, "Again"),
      );
    },
  };

  mishap() {
    const { net } = this;
    const [name, page] = [net.pick(Object.keys(this.mishaps)), net.pick(this.pages)];
    if (!page.device.line.asleep() && this.mishaps[name](page, net.pick(net.relays)) !== false) this.count(name);
  }

  calmDown() {
    this.calm = true;
    for (const { device } of this.pages) device.line.cutOff.delete(this.net.addresses[1]);
  }

  act({ game, role, device }) {
    const { net } = this;
    if (!this.calm && this.chance(0.01)) this.awayUntil[role] = net.time + 2 * MINUTE;
    if (role === "watcher" || net.time < this.awayUntil[role] || device.line.asleep()) return;
    const { seating, ledger } = game;
    const mine = role === "host" ? "red" : "blue";
    const seatless = this.of(role).every((page) => !page.game.seat && !page.game.seating.pending);
    if (seatless && seating.canRecover) return seating.recover(mine);
    if (seating.request && this.chance(0.5)) return this.confirm(game);
    if (game.myMove) this.show(game);
    try {
      if (game.claimable) game.end("claim");
      else if (game.seat && ledger.toMove && this.chance(0.002)) game.end("resign");
      else if (game.myMove && this.chance(0.25)) this.play(game);
    } catch (error) {
      // Another tab has moved.
      assert.equal(error.code, "illegalMove", error.stack);
    }
  }

  confirm(game) {
    this.count("seat recovered");
    this.recovered = true;
    game.seating.confirm(game.seating.request);
  }

  show(game) {
    game.reread();
    const position = `${game.seat} ${game.ledger.moves}`;
    if (game.myMove && !this.shownAt.has(position)) this.shownAt.set(position, this.net.time);
    game.shown();
  }

  play(game) {
    const { roster, moves } = game.ledger.standing;
    const turn = randomTurn(game, this.net.pick);
    if (turn[0].startsWith("roll")) {
      const dice = JSON.stringify([roster, moves.filter((move) => move.startsWith("roll")).length]);
      assert.equal(turn[0], this.rolls.get(dice) ?? turn[0], "a player has had a choice of two rolls");
      this.rolls.set(dice, turn[0]);
    }
    game.send(moves.length, turn);
    this.turns.push({ seat: game.seat, before: moves, after: [...moves, ...turn] });
  }

  /** An event gives away its signer's link for no round but those that are rolled, or that the other is about to roll. */
  checkSecrecy(event) {
    const [{ game }] = this.pages;
    const { guest, handovers = [], log, links } = game.channel.envelope.open(event);
    if (!log) return;
    const first = { red: game.offer, blue: guest };
    const keyOf = (seat) => (handovers.findLast((each) => each.seat === seat) ?? first[seat]).key;
    const seat = event.pubkey === keyOf("red") ? "red" : "blue";
    const tip = handovers.at(-1)?.tips[seat] ?? first[seat].tip;
    let depth = 0;
    for (let link = links[seat]; link !== tip; link = this.net.cipher.hash(link)) assert.ok(depth++ < 60);
    const played = Game.load(readLink(log).record);
    const { phase, round, splitter } = played.view();
    played.free();
    assert.ok(depth <= (phase === "roll" && splitter === seat ? round - 1 : round), "a roll can be seen early");
    // Fresh chains: the new holder's is its first, and the giver's has never been used.
    const tips = [game.offer.tip, guest.tip, ...handovers.flatMap(({ tips }) => [tips.red, tips.blue])];
    assert.equal(new Set(tips).size, tips.length, "a dice chain is used twice");
  }

  get settled() {
    const [{ game }] = this.pages;
    const agree = this.pages.every((page) => page.game.ledger.id === game.ledger.id && page.game.delivered);
    return game.ledger.over && agree && this.of("watcher").length > 0;
  }

  run() {
    const { net } = this;
    const published = new Map();
    for (const deadline = net.time + 3 * HOUR; !this.settled && net.time < deadline;) {
      net.pass(3000);
      if (!this.calm && net.time > this.calmAt) this.calmDown();
      if (!this.calm && this.chance(0.3)) this.mishap();
      for (const page of [...this.pages]) this.act(page);
      for (const { game } of this.pages) {
        for (const event of game.events) published.set(event.content, event);
        if (game.overruled) this.overruled = true;
        this.checkTime(game);
      }
    }
    const states = this.pages.map(({ role, game }) => `${role}: ${stateOf(game)} after ${game.moves.length}`);
    assert.ok(this.settled, `the devices do not reach one end: ${states.join(", ")}`);
    for (const { game } of this.pages) assert.equal(game.complaint, null);
    for (const event of published.values()) this.checkSecrecy(event);
    this.checkTurns();
    if (this.overruled) this.count("turn overruled");
    this.count(this.pages[0].game.ledger.ending?.how ?? "played out");
  }

  /** On no screen does a player lose on time unless they were shown the turn, and had all their time for it. */
  checkTime({ ledger: { ending, moves, standing } }) {
    if (!ending || ending.how === "resign") return;
    const shownAt = this.shownAt.get(`${ending.loser} ${moves}`);
    assert.ok(shownAt, "a player has lost on time to a turn that they never saw");
    const own = this.turns.filter(({ seat, after }) => seat === ending.loser && isStart(after, moves));
    const allowed =
      this.clock.minutes * MINUTE + new Set(own.map(({ after }) => `${after}`)).size * this.clock.increment * 1000;
    const spent = standing.entries[ending.loser]?.spent ?? 0;
    const firstShown = Math.min(...[...this.shownAt].flatMap(([key, at]) => (key.startsWith(ending.loser) ? at : [])));
    assert.ok(this.net.time - firstShown >= allowed, "a player has lost on time early");
    if (standing.entries[ending.loser]?.moves.length === moves.length)
      assert.ok(this.net.time - shownAt >= allowed - spent, "a player has lost a turn's time early");
  }

  /** A turn that has been answered stands, so long as whoever answered it had one device. */
  checkTurns() {
    const { moves, ending } = this.pages[0].game.ledger;
    for (const { seat, before, after } of this.recovered ? [] : this.turns) {
      if (this.doubled.has(seat === "red" ? "host" : "guest")) continue;
      assert.ok(isStart(before, moves) || (ending && this.doubled.size), "an answered turn is lost");
      if (!this.doubled.size && !ending) assert.ok(isStart(after, moves), "a sent turn is lost");
    }
  }
}

const isStart = (start, moves) => start.every((move, at) => move === moves[at]);
