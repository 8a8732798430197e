// A network in memory, with its own time: relays that can lose, repeat and delay events, and devices to play on.
import { hash } from "node:crypto";
import { KIND, cipher as realCipher } from "../../../www/net/relays/cipher.js";
import { Lobby } from "../../../www/net/game/lobby.js";
import { Pool } from "../../../www/net/relays/pool.js";
import * as engine from "../engine.js";

/** Numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed) {
  let state = parseInt(sha(String(seed)).slice(0, 8), 16);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const sha = (text) => hash("sha256", text);
const idOf = ({ pubkey, created_at, content }) => sha(pubkey + created_at + content);
const signature = ({ id, pubkey }) => sha(id + pubkey).repeat(2);

/** Stands in for signing and encrypting, which are slow. It notices a wrong key or a changed event, and hides nothing. */
const CHEAP = {
  hash: sha,
  idOf,
  publicKey: (key) => sha(`public ${key}`),
  shared: (key, other) => sha([CHEAP.publicKey(key), other].sort().join()),
  encrypt: (text, key, nonce) => Buffer.from(key.slice(0, 8) + nonce + text).toString("base64"),
  decrypt(content, key) {
    const text = Buffer.from(content, "base64").toString();
    if (!text.startsWith(key.slice(0, 8))) throw new Error("wrong key");
    return text.slice(16);
  },
  sign(content, created_at, key) {
    const event = { pubkey: CHEAP.publicKey(key), created_at, kind: KIND, tags: [], content };
    const id = idOf(event);
    return { ...event, id, sig: signature({ ...event, id }) };
  },
  verify: (event) => event.id === idOf(event) && event.sig === signature(event),
};

class Relay {
  events = new Map();
  sockets = new Set();
  /** Answers in place of the relay if it gives something true: `(message, reply)`. */
  quirk = null;
  down = false;
  connections = 0;
  mostInAnswer = 500;
  /** Every message that it has been sent. */
  asked = [];

  take(socket, message) {
    this.asked?.push(message);
    if (this.quirk?.(message, socket.reply)) return;
    const [type, subject, ...filters] = message;
    if (type === "CLOSE") socket.subscriptions.delete(subject);
    if (type === "REQ") {
      socket.subscriptions.set(subject, filters);
      const newestFirst = [...this.events.values()].sort((a, b) => b.created_at - a.created_at);
      const found = filters.flatMap(({ authors, limit, until = Infinity }) =>
        newestFirst
          .filter(({ pubkey, created_at }) => authors.includes(pubkey) && created_at <= until)
          .slice(0, Math.min(limit, this.mostInAnswer)),
      );
      for (const event of new Set(found)) socket.reply(["EVENT", subject, event]);
      socket.reply(["EOSE", subject]);
    }
    if (type === "EVENT") {
      if (!this.events.has(subject.id)) this.broadcast(subject);
      this.events.set(subject.id, subject);
      socket.reply(["OK", subject.id, true, ""]);
    }
  }

  broadcast(event, author = event.pubkey) {
    for (const { subscriptions, reply } of this.sockets)
      for (const [id, filters] of subscriptions)
        if (filters.some(({ authors }) => authors.includes(author))) reply(["EVENT", id, event]);
  }

  hangUp() {
    for (const socket of [...this.sockets]) socket.drop();
  }
}

export class Network {
  time = 1.8e12;
  /** The chance that an event is lost, and that it is doubled or held back. */
  mischief = 0;
  counts = { dropped: 0, doubled: 0, delayed: 0 };
  #timers = [];

  constructor(seed, { relays = 2, real = false } = {}) {
    this.random = seeded(seed);
    let drawn = 0;
    const random = () => sha(`${seed} ${drawn++}`);
    const encrypt = (text, key) => CHEAP.encrypt(text, key, random().slice(0, 8));
    this.cipher = real ? { ...realCipher, random } : { ...CHEAP, random, encrypt };
    this.addresses = Array.from({ length: relays }, (_, index) => `wss://relay${index}.test/`);
    this.relays = this.addresses.map(() => new Relay());
  }

  pick = (list) => list[Math.floor(this.random() * list.length)];

  later = (ms, run) => {
    const timer = { at: this.time + ms, run };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => void (timer.run = null);
  };

  /** Lets time pass, or less if `done` comes true. */
  pass(ms, done = () => false) {
    const end = this.time + ms;
    while (this.#timers[0]?.at <= end) {
      const { at, run } = this.#timers.shift();
      if (!run) continue;
      this.time = at;
      run();
      if (done()) return;
    }
    this.time = end;
  }

  #carry(isEvent, deliver) {
    const luck = isEvent ? this.random() / this.mischief : Infinity;
    if (luck < 1) return this.counts.dropped++;
    if (luck < 3) this.later(this.random() * 6000, deliver);
    if (luck < 3) this.counts[luck < 2 ? "delayed" : "doubled"]++;
    if (!(luck < 2)) this.later(20, deliver);
  }

  connect = (address, { opened, heard, closed }, cutOff) => {
    const relay = this.relays[this.addresses.indexOf(address)];
    let open = true;
    const close = () => void ((open = false), relay.sockets.delete(socket));
    const socket = {
      subscriptions: new Map(),
      reply: (message) =>
        this.#carry(
          message[0] === "EVENT",
          () => open && heard(typeof message === "string" ? message : JSON.stringify(message)),
        ),
      drop: () => open && (close(), closed()),
    };
    relay.connections++;
    this.later(20, () => open && (relay.down || cutOff ? socket.drop() : (relay.sockets.add(socket), opened())));
    const send = (text) => this.#carry(text.startsWith('["EVENT'), () => open && relay.take(socket, JSON.parse(text)));
    return { send, close };
  };

  /**
   * A page's connections. Its line's `wrongBy` is how far its date is out, `cutOff` holds the relays that it cannot
   * reach, and `sleep` stops its timers and kills its sockets unnoticed.
   */
  pool(wrongBy = 0, cutOff = new Set()) {
    const sockets = new Set();
    let [wakesAt, slept] = [0, 0];
    const line = {
      cipher: this.cipher,
      wrongBy,
      cutOff,
      now: () => this.time + line.wrongBy,
      uptime: () => this.time - slept,
      asleep: () => this.time < wakesAt,
      later: (ms, run) => {
        let cancel;
        const fire = () => (line.asleep() ? (cancel = this.later(wakesAt - this.time, fire)) : run());
        cancel = this.later(ms, fire);
        return () => cancel();
      },
      connect: (address, listener) => {
        const socket = this.connect(address, listener, cutOff.has(address));
        sockets.add(socket);
        return socket;
      },
      sleep: (ms, stopsUptime) => {
        wakesAt = this.time + ms;
        if (stopsUptime) this.later(ms, () => (slept += ms));
        for (const socket of sockets) socket.close();
        sockets.clear();
      },
    };
    return new Pool(line);
  }

  /** A page on a device. Pages that are given the same `stored` are tabs of one browser. */
  device({ stored = new Map(), line: { wrongBy, cutOff } = {} } = {}) {
    const shelf = {
      read: (id) => stored.get(id) ?? null,
      write: (id, text) => !stored.full && Boolean(stored.set(id, text)),
    };
    const pool = this.pool(wrongBy, cutOff);
    const lobby = new Lobby({ engine, pool, shelf, page: new URL("https://club.test/") });
    return Object.assign(lobby, { stored, pool, line: pool.line });
  }

  /** Reloads a player's page, and follows the game again. */
  reload(player) {
    player.device.close();
    player.device = this.device(player.device);
    player.game = player.device.follow(player.device.find(player.game.id));
    return player;
  }

  /** Opens a link on another device, and gives it a second. */
  enter(text, name) {
    const device = this.device();
    const link = device.read(text);
    const game = link.kind === "seat" ? device.takeSeat(link) : device.join(link.ticket, name);
    this.pass(1000);
    return { device, game };
  }
}

/** A layout on which a game takes two or three rounds. */
export const TINY = {
  map: { name: "tiny", rows: ["B B* G G O# O", "P P* S S Y Y*"] },
  sheet: { name: "tiny", anthills: 2, cupcakePoints: [2], crateGroups: [{ crates: 1, bonus: "plus-2" }] },
};

/** A whole random turn for the seat that is to move in an online game. */
export function randomTurn(online, pick, turn = []) {
  const moves = [...online.moves, ...turn];
  const game = engine.Game.load(JSON.stringify({ format: 1, setup: online.referee.setup, moves }));
  while (!/^(split|end)/.test(turn.at(-1))) {
    const legal = game.legalMoves();
    const eager = legal.filter(({ kind }) => kind !== "end" && kind !== "skip");
    const { kind, text } = pick(eager.length ? eager : legal);
    turn.push(kind === "roll" ? online.roll() : text);
    game.play(turn.at(-1));
  }
  game.free();
  return turn;
}

/** A game that a guest has joined. The host is red, and starts. */
export function seated({ seed = "seated", clock, setup = TINY, ...options } = {}) {
  const net = new Network(seed, options);
  const first = net.device();
  const host = { device: first, game: first.invite({ setup, seat: "red", clock }, net.addresses) };
  const links = first.links(host.game);
  const guest = net.enter(links.play, "Guest");
  return { net, host, guest, links };
}

/** Sends a random turn, and gives it a second to arrive. */
export function move(net, { game }) {
  game.send(game.moves.length, randomTurn(game, net.pick));
  net.pass(1000);
}
