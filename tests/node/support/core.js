// The core with no browser: time that a test turns, storage that it can fill, and tabs that it can reload.
import { localMode } from "../../../www/play/mode.js";
import { Match } from "../../../www/play/match.js";
import { Sitting } from "../../../www/play/sitting.js";
import { Stage } from "../../../www/play/stage.js";
import { Autosave } from "../../../www/storage/autosave.js";
import { SavedGames } from "../../../www/storage/games.js";
import { migrate } from "../../../www/storage/migrate.js";
import { Store } from "../../../www/storage/store.js";
import * as engine from "../engine.js";

export { engine };
export const settle = () => new Promise(setImmediate);

export const SMALL = {
  map: { name: "small", rows: ["B B* B# G G G", "O O O# P P* P", "S S S Y* Y Y"] },
  sheet: { name: "small", anthills: 2, cupcakePoints: [2, 3], crateGroups: [{ crates: 1, bonus: "white-3" }] },
};
export const ROLL = "roll 1 2 3 0 1 1 white-0";
export const recordOf = (moves, meta, seed = "test") =>
  JSON.stringify({ format: 1, setup: { ...SMALL, seed }, moves, meta });
export const matchOf = (...given) => Match.load(engine, recordOf(...given));
export const movesOf = ({ record }) => JSON.parse(record).moves;

export function handTime() {
  let now = 1_000_000;
  const timers = new Set();
  return {
    now: () => now,
    after(milliseconds, run) {
      const timer = { at: now + milliseconds, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async pass(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        await settle();
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = next.at;
        next.run();
      }
      now = end;
    },
  };
}

export async function think(record, level) {
  const [game, bot] = [engine.Game.load(record), new engine.Bot({ level, seed: "test" })];
  const moves = bot.chooseTurn(game);
  for (const value of [game, bot]) value.free();
  return moves;
}

/** A running local sitting. */
export function sit(moves, meta, computer = {}) {
  const time = handTime();
  const match = matchOf(moves, meta);
  const sitting = new Sitting(match, localMode(match, { think, time, ...computer }));
  const running = new AbortController();
  sitting.run(running.signal);
  const offer = (...moves) => (sitting.play(moves), settle());
  return { match, sitting, time, running, offer, played: () => movesOf(match).slice(moves.length) };
}

/** One site's localStorage. `full` may be a function of the key. */
export const site = (items = {}) => ({ items: new Map(Object.entries(items)), tabs: new Set(), full: false, clock: 0 });

/** What the shell wires up, for one tab. Other tabs' writes wait in `events` until `hear()`. */
export class Tab {
  events = [];
  painted = [];
  reports = [];
  /** While this is set the tab reads it in place of the site's items, as one does that has not heard yet. */
  stale = null;
  onSaved = () => {};
  time = handTime();
  stage = new Stage();

  constructor(site, place = { key: "/#1" }) {
    Object.assign(this, { site, place });
    site.tabs.add(this);
    const change = (key, newValue) => {
      for (const items of [site.items, this.stale]) newValue === null ? items?.delete(key) : items?.set(key, newValue);
      for (const tab of site.tabs) if (tab !== this) tab.events.push({ key, newValue });
    };
    const storage = () =>
      Object.assign(
        Object.create({
          getItem: (key) => (this.stale ?? site.items).get(key) ?? null,
          removeItem: (key) => change(key, null),
          setItem(key, text) {
            if (site.full === true || (site.full && site.full(key))) throw new Error("QuotaExceededError");
            change(key, text);
          },
        }),
        Object.fromEntries(this.stale ?? site.items),
      );
    this.store = new Store(storage);
    this.games = new SavedGames(this.store, engine, () => ++site.clock);
    migrate(this.store, engine, this.games.progress, place);
    this.autosave = new Autosave(this.store, this.games, place, (save) => this.painted.push(save), {
      saved: (all) => (this.reports.push(all ? "saved" : "failed"), all && this.onSaved()),
      parted: () => this.reports.push("parted"),
      follow: (listed, handle) => this.resume(listed, handle),
    });
    this.stage.run(new AbortController().signal);
    const last = this.autosave.last();
    if (last?.listed.entry) this.resume(last.listed);
  }

  get sitting() {
    return this.stage.main;
  }
  get moves() {
    return movesOf(this.sitting.match);
  }

  open(match, terms = { now: true }, split) {
    const sitting = new Sitting(match, localMode(match, { think, time: this.time }));
    if (split) sitting.turn.arrange(split);
    this.stage.open(sitting, () => this.autosave.keep(sitting, terms, sitting.signal));
    return this;
  }
  resume(listed, handle = this.games.handle(listed)) {
    return this.open(Match.load(engine, listed.entry.record), { handle, now: true }, listed.entry.split);
  }
  /** A person's moves, and the paint after them. */
  play(...moves) {
    for (const move of moves) this.sitting.match.submit(this.sitting.view.toMove, this.sitting.view.moves, [move]);
    return this.paint();
  }
  paint() {
    for (const save of this.painted.splice(0)) save();
    return this;
  }
  hear() {
    for (const event of this.events.splice(0)) this.autosave.otherTabWrote(event);
    return this;
  }
  /** A crash gives no `pagehide`. */
  reload({ crash = false } = {}) {
    if (!crash) this.autosave.flush();
    this.site.tabs.delete(this);
    return new Tab(this.site, this.place);
  }
  get listed() {
    return this.games.list().map(({ entry }) => entry && movesOf(entry));
  }
}
