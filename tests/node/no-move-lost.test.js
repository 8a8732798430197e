// Two tabs play, undo, switch games, reload, crash and race, on storage that comes and goes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, matchOf, site } from "./support/core.js";

const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);
const gameOf = (record) => {
  const { setup, moves } = JSON.parse(record);
  return [setup.seed, ...moves];
};

function run(seed, counts) {
  let state = seed;
  const below = (limit) => ((state = (Math.imul(state, 1103515245) + 12345) >>> 0) >>> 8) % limit;
  const pick = (list) => list[below(list.length)];
  const where = site();
  /** Each is a game's seed and the moves that were reported saved. */
  let promised = [];
  let games = 0;
  const onTable = (tab) => gameOf(tab.sitting.match.game.save());
  const newGame = (tab) => tab.open(matchOf([], undefined, `${seed}.${games++}`), { now: true, isNew: true });
  const watched = (tab) => {
    // A report is about the tab's own moves, and not about a game that it has only read.
    let own = null;
    tab.stage.subscribe(({ kind }) => (own = kind === "opened" ? null : onTable(tab)));
    tab.onSaved = () => {
      if (own) promised.push(own);
      own = null;
    };
    return tab.sitting ? tab : newGame(tab);
  };
  const tabs = [watched(new Tab(where)), watched(new Tab(where))];
  const move = (tab) => {
    const { match } = tab.sitting;
    if (match.legal.length) match.submit(match.view.toMove, match.view.moves, [pick(match.legal).text]);
  };
  const ACTIONS = {
    move,
    play: (tab) => (move(tab), tab.paint()),
    playOn: (tab) => (tab.hear(), move(tab), tab.paint()),
    hear: (tab) => tab.hear(),
    undo(tab) {
      const before = onTable(tab);
      if (!tab.sitting.undo()) return;
      // Only moves that this tab had on its table may be taken back.
      const left = onTable(tab).length;
      promised = promised.map((game) => (startsWith(before, game) ? game.slice(0, left) : game));
      tab.paint();
    },
    storage: () => (where.full = pick([false, false, false, true, (key) => key.includes("page:")])),
    reload: (tab, index) => (tabs[index] = watched(tab.reload({ crash: below(2) === 0 }))),
    another(tab) {
      tab.autosave.flush();
      if (below(3) === 0) newGame(tab);
      else tab.resume(pick(tab.games.list()));
    },
    race(tab, index) {
      const other = tabs[1 - index];
      other.stale = new Map(where.items);
      for (const each of [tab, other]) ACTIONS.play(each);
      other.stale = null;
      // The browser tells both within moments. A tab that dies in those moments is beyond localStorage's help.
      for (const each of below(2) ? [tab, other, tab] : [other, tab, other]) each.hear();
    },
  };
  const done = [];
  for (let step = 0; step < 60; step++) {
    const [name, index] = [pick(Object.keys(ACTIONS)), below(2)];
    done.push(`${name} ${index}`);
    ACTIONS[name](tabs[index], index);
    const stored = [...where.items]
      .filter(([key]) => key.includes(":game:"))
      .map(([, text]) => gameOf(JSON.parse(text).record));
    const lost = promised.find((game) => game.length > 1 && !stored.some((kept) => startsWith(kept, game)));
    assert.equal(lost, undefined, `seed ${seed}: ${done.join(", ")}`);
    for (const report of tabs.flatMap((tab) => tab.reports.splice(0))) counts[report]++;
  }
}

test("no move that was reported saved is ever lost", () => {
  const counts = { saved: 0, failed: 0, parted: 0 };
  for (let seed = 1; seed <= Number(process.env.SEEDS ?? 50); seed++) run(seed, counts);
  assert.ok(
    Object.values(counts).every((count) => count > 20),
    JSON.stringify(counts),
  );
});
