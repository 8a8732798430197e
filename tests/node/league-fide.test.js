// Seeded leagues with late, absent and forfeiting players, held against two outside programs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, installed, trf } from "./support/fide.js";
import { dice, leagueOf, playOpenTables } from "./support/leagues.js";

const skip = !installed() && "gacrux and py4swiss are not installed";

/** The views of an evening before and after each pairing, and after each round. */
function evening(seed) {
  const roll = dice(seed);
  const league = leagueOf(7 + roll(18), { seed: `evening ${seed}` });
  return Array.from({ length: 3 + roll(4) }, (_, round) => {
    if (roll(3) === 0) league.apply({ kind: "add", name: `Late ${round}` });
    for (const { id, away } of league.view().players.slice(4)) {
      if (roll(away ? 3 : 10) === 0) league.apply({ kind: "away", player: id, away: !away });
    }
    const before = league.view();
    league.apply({ kind: "pair" });
    const paired = league.view().rounds.at(-1);
    playOpenTables(league, roll);
    return { before, paired, after: league.view() };
  });
}

const rounds = Array.from({ length: 30 }, (_, seed) => evening(seed)).flat();
const byId = (view) => view.standings.toSorted((one, other) => one.player - other.player);

test("Swiss standings agree with FIDE's checker after every round", { skip }, () => {
  const answers = ask(rounds.map(({ after }) => ({ trf: trf(after), system: "-s" })));
  rounds.forEach(({ after }, place) => {
    const ours = byId(after).map((line) => [line.points, line.buchholz, line.sonnebornBerger]);
    assert.deepEqual(ours, answers[place], trf(after));
  });
});

test("a season's standings agree with FIDE's checker", { skip }, () => {
  const views = Array.from({ length: 12 }, (_, seed) => {
    const league = leagueOf(3 + seed, { system: "round-robin", legs: 1 + (seed % 2) });
    league.apply({ kind: "pair" });
    if (seed % 3 === 0) league.apply({ kind: "add", name: "Late" });
    playOpenTables(league, dice(seed));
    return league.view();
  });
  const answers = ask(views.map((view) => ({ trf: trf(view), system: "-p" })));
  views.forEach((view, place) => {
    const theirs = answers[place].map(([points, , sonnebornBerger]) => [points, sonnebornBerger]);
    assert.deepEqual(
      byId(view).map((line) => [line.points, line.sonnebornBerger]),
      theirs,
      trf(view),
    );
  });
});

test("pairings are at least as close in points as py4swiss's", { skip }, (t) => {
  const later = rounds.filter(({ before }) => before.rounds.length > 0);
  const answers = ask(later.map(({ before }) => ({ trf: trf(before, true) })));
  const tally = { same: 0, closer: 0, lowerBye: 0, noAnswer: 0 };
  later.forEach(({ before, paired }, place) => {
    const theirs = answers[place];
    if (!theirs) return tally.noAnswer++;
    const points = (id) => byId(before)[id - 1].points;
    const gaps = (pairs) => pairs.reduce((sum, [one, other]) => sum + (points(one) - points(other)) ** 2, 0);
    assert.ok(!paired.repeatBye && paired.tables.every(({ repeat }) => !repeat), trf(before));
    // FIDE gives no bye to someone who has won by forfeit. We do, and a lower bye comes before closer gaps.
    const theirBye = theirs.find(([, black]) => black === 0)?.[0];
    if (theirBye && points(paired.bye) < points(theirBye)) return tally.lowerBye++;
    const ourGaps = gaps(paired.tables.map(({ red, blue }) => [red, blue]));
    const theirGaps = gaps(theirs.filter(([, black]) => black !== 0));
    assert.ok(ourGaps <= theirGaps && (!theirBye || points(paired.bye) === points(theirBye)), trf(before));
    tally[ourGaps < theirGaps ? "closer" : "same"]++;
  });
  t.diagnostic(JSON.stringify(tally));
  assert.ok(tally.same + tally.closer > 0.9 * later.length, JSON.stringify(tally));
});
