// The lessons' positions and words, against the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { POSITIONS, positionsOn } from "../../www/features/lessons/positions.js";
import { LENGTH } from "../../www/features/lessons/standing.js";
import { THEMES } from "../../www/play/puzzles.js";
import { loadWords } from "../../www/text/words.js";
import * as engine from "./engine.js";

const [en, pl] = await Promise.all(["en", "pl"].map((lang) => loadWords(lang)));
/** The least chance of winning by which an answer beats every play that misses its point. */
const MARGIN = 0.1;

/** Where some moves lead, with what red did on the way. */
function after(game, moves) {
  const tried = game.fork(game.view().moves);
  const events = moves.flatMap((move) => tried.play(move)).filter(({ player }) => player === "red");
  const view = tried.view();
  tried.free();
  const all = (kind) => events.filter((event) => event.kind === kind);
  return { ...view, all, spent: all("write").some(({ anthill }) => anthill), won: view.result?.winner === "red" };
}

/** One way to reach each end of the turn. */
function turns(game, moves = [], found = new Map()) {
  for (const { text, kind } of game.legalMoves()) {
    game.play(text);
    if (kind !== "end") turns(game, [...moves, text], found);
    else {
      const { cells, sheets, leaves } = game.view();
      found.set(JSON.stringify([cells.map(({ mark }) => mark), sheets, leaves]), [...moves, text]);
    }
    game.undo();
  }
  return found;
}

const across = ({ column, row }) => 2 * column + (row % 2);
const touch = (a, b) => ["0,2", "1,1"].includes(`${Math.abs(a.row - b.row)},${Math.abs(across(a) - across(b))}`);
const numbers = ({ cells }, player) => cells.filter(({ mark }) => mark?.player === player);
const beside = ({ cells }, some) => cells.filter((cell) => !cell.mark && some.some((each) => touch(cell, each)));
const touches = (view, region) => beside(view, numbers(view, "red")).some((cell) => cell.region === region);
/** The free cells that blue can walk to. */
function blueReach(view, reached = numbers(view, "blue")) {
  const more = beside(view, reached).filter((cell) => !reached.includes(cell));
  return more.length ? blueReach(view, [...reached, ...more]) : reached.filter(({ mark }) => !mark);
}
const blueCupcakes = (view) => blueReach(view).filter(({ icon }) => icon === "cupcake");
const leader = (view, region) => view.regions[region].leader;
const lead = ({ score }) => score.red - score.blue;
const isLast = ({ endings }) => endings.length > 0;
const shows = ({ items }, name, effect) => items.some((item) => item.name === name && item.effect === effect);
const scores = (end, red, blue) => end.won && end.score.red === red && end.score.blue === blue;
const endsBy = (end, reason) => end.won && end.result.reasons.join() === reason;
const bonuses = (end) => end.all("bonus").map(({ bonus }) => bonus);
const totems = (end) => end.all("totem").map(({ region }) => region);
const apart = (end, one, other) => {
  const [{ withTile }] = end.all("split");
  return withTile.includes(one) !== withTile.includes(other);
};

/**
 * For each position: the numbers and regions that its words name, what they say of the position and its plays, and what
 * they say of every answer. Splits and choices also list the plays to judge, since judging all would be slow.
 */
// prettier-ignore
const CLAIMS = {
  "anthills.start": ["0", (start) => shows(start, "tile", "white-0"),
    (end) => end.all("write").length > 0 && end.sheets.red.anthills === 2, ["take rest"]],
  "anthills.keep": ["3 1", (start, ends) => start.sheets.red.anthills === 1 &&
      ends.some((end) => end.spent && end.all("cupcake")[0]?.points === 1),
    (end) => !end.spent && end.all("write")[0]?.value === 3],
  "anthills.spend": ["3 yellow", (start) => !touches(start, "yellow") && leader(start, "yellow") === "blue",
    (end) => end.spent && end.all("write")[0].value === 3 && leader(end, "yellow") !== "blue"],
  "anthills.lastRound": ["14 13 green", isLast,
    (end) => end.spent && end.all("cupcake").length === 1 && leader(end, "green") === "red" && scores(end, 14, 13)],
  "walls.door": ["3 blue", (start) => !touches(start, "blue"),
    (end) => end.all("write").map(({ value, region }) => value + region).join() === "3pink,3blue"],
  "walls.wayIn": ["1 blue pink", (start, ends) => !touches(start, "pink") && ends.every((end) => leader(end, "blue") === "blue"),
    (end) => touches(end, "pink") && end.regions.pink.sums.blue - end.regions.pink.sums.red === 1],
  "walls.cupcake": ["2 yellow", (start) => blueCupcakes(start).some(({ region }) => region === "yellow"),
    (end) => end.all("write")[0]?.value === 2 && blueCupcakes(end).every(({ region }) => region !== "yellow")],
  "walls.gap": ["3 green", (start) => blueReach(start).some(({ region }) => region === "green"),
    (end, start) => blueReach(end).every(({ region }) => region !== "green") &&
      blueCupcakes(start).length - blueCupcakes(end).length === 3],
  "leaves.lead": ["", (start) => shows(start, "tile", "two-totems"),
    (end) => totems(end).filter((region) => leader(end, region) === "red").length === 2],
  "leaves.tie": ["3 orange", (start) => leader(start, "orange") === null,
    (end) => leader(end, "orange") === "red" && end.regions.orange.worth === 3],
  "leaves.behind": ["1 blue orange", (start) => lead(start) === -1 &&
      Object.keys(start.regions).filter((region) => leader(start, region) === "red").join() === "blue,orange",
    (end) => lead(end) === 1 && totems(end).sort().join() === "blue,orange"],
  "leaves.deny": ["3 4 yellow", (start) => isLast(start) && lead(start) === -3 && start.regions.yellow.worth === 4,
    (end) => end.won && leader(end, "yellow") !== "blue"],
  "crates.tick": ["2 5 pink", (start) => leader(start, "pink") === "blue" && start.leaves.pink.red === 5,
    (end) => bonuses(end).join() === "cream-2" && leader(end, "pink") === "red"],
  "crates.reach": ["2", (start) => shows(start, "green", "2"),
    (end) => bonuses(end).join() === "cream-2" && end.all("cupcake").length === 1],
  "crates.double": ["3 yellow", (start, ends) => isLast(start) &&
      ends.every((end) => bonuses(end).length || leader(end, "yellow") !== "red" || lead(end) === 0),
    (end) => end.won && end.all("write")[0].value === 3 && leader(end, "yellow") === "red" && bonuses(end).length > 0],
  "crates.chain": ["2", isLast, (end) => end.won && bonuses(end).length === 2 && bonuses(end)[0] === "cream-2"],
  "splitting.fewer": ["3", (start) => start.items.filter(({ group }) => group === "tile").length === 3,
    (end) => !end.spent && end.all("write").filter(({ value }) => value === 3).length === 2, ["take rest"]],
  "splitting.apart": ["3", (start) => start.items.filter(({ effect, usable }) =>
      effect === "3" && usable.red === "no" && usable.blue === "freely").length === 2,
    (end) => apart(end, "blue", "slate"), ["split pink slate", "split blue slate", "split green orange pink"]],
  "splitting.either": ["2 3", (start) => shows(start, "blue", "2") && shows(start, "green", "3"),
    (end) => apart(end, "tile", "blue") && apart(end, "tile", "green"), ["split slate", "split blue pink", "split green pink"]],
  "splitting.uneven": ["", (start) => start.items.filter(({ effect }) => effect === "crate").length === 5,
    (end) => end.all("split")[0].withTile.length === 2, ["split", "split blue green", "split blue slate"]],
  "ending.ahead": ["2 21 15", (start) => lead(start) > 0 && start.splitter === "red" && shows(start, "green", "2"),
    (end) => endsBy(end, "cupcakesGone") && scores(end, 21, 15)],
  "ending.wait": ["3 7", (start, ends) => lead(start) === -7 &&
      ends.find((end) => end.all("cupcake").length).result.winner === "blue",
    (end) => end.all("write")[0]?.value === 3 && !end.result],
  "ending.leaf": ["slate", (start) => lead(start) > 0 && !isLast(start),
    (end) => endsBy(end, "leafFull") && end.regions.slate.whiteSpots === 0],
  "ending.region": ["0 1 18 17 green", (start) => lead(start) === 1 && !isLast(start),
    (end) => endsBy(end, "regionFull") && end.regions.green.freeCells === 0 && scores(end, 18, 17)],
};

/** The numbers and the regions that a position's words name. A region is known by the start of its name. */
function named(t, id) {
  const words = ["", ".note", ".why"].map((part) => t(`lesson.${id}${part}`)).join(" ");
  const regions = "blue green orange pink slate yellow".split(" ");
  return new Set([
    ...(words.match(/\d+/g) ?? []),
    ...regions.filter((name) => words.includes(t(`region.${name}`).slice(0, -1))),
  ]);
}

for (const { id, kind, game: code, solution: text } of POSITIONS)
  test(`${id}: only plays that do what its words say solve it, and by a wide margin`, () => {
    const [names, holdsAtStart, holdsOfAnswer, others] = CLAIMS[id];
    const game = engine.Game.load(engine.readLink(code).record);
    const [start, solution] = [game.view(), text.split(", ")];
    const plays = [solution, ...(others?.map((move) => [move]) ?? turns(game).values())].map((attempt) => {
      const verdict = engine.judgePuzzle(game, { kind, attempt, solution });
      return { attempt, solved: verdict.solved, ...verdict.attempt, end: after(game, verdict.attempt.line) };
    });
    assert.equal(start.toMove, "red");
    assert.ok(
      holdsAtStart(
        start,
        plays.map(({ end }) => end),
      ),
      "the task is true",
    );
    const missing = plays.filter(({ end }) => !holdsOfAnswer(end, start));
    assert.ok(missing.length > 0 && plays[0].chance >= 0.45);
    for (const { attempt, solved, chance } of missing)
      assert.ok(!solved && chance <= plays[0].chance - MARGIN, `${attempt} has ${chance} against ${plays[0].chance}`);
    for (const { attempt, chance } of plays) assert.ok(chance < plays[0].chance + 0.03, `${attempt} is better`);

    const checked = new Set(names.split(" ").filter(Boolean));
    assert.deepEqual(named(en, id), checked);
    // Polish spells some numbers out.
    assert.deepEqual(
      [...named(pl, id)].filter((name) => !checked.has(name)),
      [],
    );
    for (const t of [en, pl])
      for (const status of [
        `1/4 · ${t(`lesson.${id}`)} ${t(`lesson.${id}.note`)}`,
        `${t("attempt.solved")} ${t(`lesson.${id}.why`)}`,
      ])
        assert.ok(status.length <= 78, `too long for the status line: ${status}`);
  });

test("each theme has a lesson of four positions", () => {
  assert.deepEqual(
    THEMES.map((theme) => positionsOn(theme).length),
    Array(6).fill(LENGTH),
  );
});

test("each figure in a lesson's rules is one that the manual's table of self-play gives", () => {
  const rows = String(engine.read("docs/computer.md")).matchAll(/^\| (.+?) \| (−?\d+) \|$/gm);
  const wins = Object.fromEntries([...rows].map(([, name, gain]) => [name, Number(gain.replace("−", "-"))]));
  const points = (name) => Math.round(wins[name] / wins["A point, in round 1"]);
  const anthill = (round) => points(`The second anthill, in round ${round}`);
  const ofBonuses = Object.keys(wins)
    .filter((name) => name.startsWith("The bonus"))
    .map(points);
  const figures = {
    "anthills.1": [1, anthill(1)],
    "anthills.2": [anthill(6), 6, anthill(9), 9],
    "walls.1": [wins["A number that touches a new region"], 100],
    "walls.2": [wins["A wall with a cupcake behind it"], 100],
    "leaves.1": [3, wins["A totem where you lead by 3 or more"], 100, wins["A totem where you lead by 1 or 2"]],
    "leaves.2": [wins["A totem where you trail by 1 or 2"], 100],
    "crates.1": [Math.min(...ofBonuses), Math.max(...ofBonuses)],
    "crates.2": [
      100,
      ...["crate", "cupcake"].map((icon) => wins[`A ${icon}'s cell for a plain one, in rounds 1 to 4`]),
    ],
    "splitting.1": [wins["Plates of equal worth, for three against four at random"], 100],
    "splitting.2": [wins["The two best items on different plates"], 100],
    "ending.1": [
      1,
      wins["Ending the game on the round's last move, 1 ahead"],
      100,
      -wins["Ending the game before their turn, 1 ahead"],
    ],
    "ending.2": [1, -wins["Ending the game on the round's last move, 1 behind"], 100],
  };
  for (const t of [en, pl])
    for (const [rule, wanted] of Object.entries(figures))
      assert.deepEqual(t(`lesson.${rule}.fact`).match(/\d+/g).map(Number).sort(), wanted.toSorted(), rule);
});
