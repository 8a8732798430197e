// What the table works out with no browser: a turn's taps, its words, and where things lie.
import assert from "node:assert/strict";
import { test } from "node:test";
import { motif, terrain } from "../../www/art/plants.js";
import { number } from "../../www/art/writing.js";
import { Match } from "../../www/play/match.js";
import { namesOf, shortNames } from "../../www/present/names.js";
import { promptFor, unprompted } from "../../www/present/prompt.js";
import { describeTiles } from "../../www/table/describe.js";
import { fitFor } from "../../www/table/fit.js";
import { WIDTH, centre, distance } from "../../www/table/hex.js";
import { narrate } from "../../www/table/narrate.js";
import { place } from "../../www/table/placement.js";
import { ITEMS, REGIONS } from "../../www/table/scene.js";
import { seats } from "../../www/table/seats.js";
import { stem, waysOut } from "../../www/table/stems.js";
import { loadWords } from "../../www/text/words.js";
import { bake } from "../../www/ui/bake.js";
import { Turn } from "../../www/play/turn.js";
import { ROLL, SMALL, engine, matchOf } from "./support/core.js";

const t = await loadWords("en");
const NAMES = { red: "Red", blue: "Blue" };
const item = (name) => ({ on: "item", item: name });

test("die-twice is picked up, put down, and used on a totem die", () => {
  const match = matchOf(["roll totem 2 3 0 1 1 die-twice", "split blue", "take tile"]);
  const turn = new Turn(match);
  for (const name of ["tile", "tile"]) turn.respond(item(name));
  assert.deepEqual(turn.selected, ["blue"]);
  for (const name of ["tile", "blue"]) turn.respond(item(name));
  for (const moves of [["use tile", "copy blue"], ["use blue"]]) {
    assert.deepEqual(turn.respond({ on: "leaf", region: "blue" }).moves, moves);
    match.submit("blue", match.view.moves, moves);
    turn.follow();
  }
});

test("only a split that nobody has touched is asked about", () => {
  const turn = new Turn(matchOf([ROLL]));
  assert.equal(turn.respond({ on: "button" }).loss, "untouched");
  for (const name of ["blue", "blue"]) turn.respond(item(name));
  assert.deepEqual(turn.respond({ on: "button" }), { moves: ["split"], loss: undefined });
});

test("the tray names every bonus once, even one that is over at once or is also the round's tile", () => {
  const bonuses = [
    "two-totems",
    "cream-1",
    "cream-2",
    "cream-111",
    "white-0",
    "white-3",
    "two-crosses",
    "two-cupcakes",
    "plus-2",
    "plus-3",
  ];
  for (const bonus of bonuses) {
    const match = Match.start(engine, { ...SMALL, sheet: { ...SMALL.sheet, crateGroups: [{ crates: 1, bonus }] } });
    match.submit(null, 0, [ROLL, "split", "take tile", "use tile", "write c1"]);
    const [{ events }] = match.submit(null, 5, ["crate 1"]);
    const turn = new Turn(match);
    const { note } = promptFor(t, match.view, NAMES, turn, turn.lit()).prompt;
    const told = `${narrate(t, NAMES, unprompted(events, match.view), match.view)} ${note}`;
    assert.equal(told.split(`Bonus: ${t(`effect.${bonus}`)}.`).length, 2, told);
  }
});

test("the tiles to come are the engine's, and their order tells nothing", () => {
  const [one, other] = ["a", "b"].map((seed) => new engine.Game({ seed }).view());
  assert.equal(describeTiles(t, one), describeTiles(t, other));
  for (const tile of one.tilesToCome) assert.ok(describeTiles(t, one).includes(t(`effect.${tile}`)));
  const game = new engine.Game({ seed: "a" });
  while (game.view().round < 8) game.play(game.legalMoves().at(-1).text);
  assert.equal(describeTiles(t, game.view()), "Tiles that may come next: cross out a cupcake.");
});

test("the items lie in one row, and those outside a tapped item's path keep their seats", () => {
  const { view } = matchOf([ROLL]);
  const [before, after] = [["tile"], ["tile", "pink"]].map((second) => seats(view, new Set(second), "red"));
  assert.deepEqual(
    ITEMS.filter((_, index) => before.places[index] !== after.places[index]),
    ["pink", "slate", "yellow"],
  );
  for (const { plates } of [before, after]) assert.ok(Math.abs(plates[0].width - plates[1].left) < 1e-9);
});

test("a taken plate goes to its owner's side", () => {
  for (const take of ["tile", "rest"]) {
    const { view } = matchOf([ROLL, "split blue", `take ${take}`]);
    for (const first of ["red", "blue"])
      assert.equal(seats(view, new Set(["tile", "blue"]), first).plates.find(({ left }) => left === 0).holder, first);
  }
});

test("players can be told apart, whatever their names", () => {
  const short = (red, blue) => Object.values(shortNames(namesOf(t, { red, blue }, {})));
  assert.deepEqual(short("Maksymilian", "Żaneta Brzęczyszczykiewicz"), ["Maksymilian", "Żaneta"]);
  assert.deepEqual(short("Anna Kowalska-Nowak", "Anna Wiśniewska"), ["Anna K.", "Anna W."]);
  assert.deepEqual(short("Katarzyna Kowalska", "Katarzyna Kamińska"), ["K. Kowalska", "K. Kamińska"]);
  assert.deepEqual(short("Ola", "Ola"), ["Ola (Red)", "Ola (Blue)"]);
  for (const name of ["W".repeat(39), "Konstantynopolitańczyk Nowak"])
    assert.notEqual(...short(`${name}a`, `${name}b`));
});

test("the person is You, in each language's own grammar", async () => {
  const match = matchOf([ROLL, "split blue", "take tile"]);
  const steps = match.submit(null, 3, ["use tile", "write b1"]);
  const events = steps.flatMap((step) => step.events);
  const told = (t, you) => narrate(t, namesOf(t, { blue: "Bea" }, {}, you), events, match.view);
  assert.match(told(t, "blue"), /^You write 0 in Drops, at b1\./);
  assert.match(told(t, "red"), /^Bea writes 0 in Drops, at b1\./);
  assert.match(told(await loadWords("pl"), "blue"), /^Wpisujesz 0 w Kroplach \(b1\)\./);
});

test("on any map each leaf has a place of its own, and a stem from inside its region", () => {
  const maps = [
    "basic",
    "advanced",
    SMALL.map,
    { name: "islands", rows: ["B* . . G", ". . . .", "O . P . . S", ". . . . . . Y"] },
    { name: "lake", rows: [". G G G G", "G . . . G", "O . B* . . P", "S . . . Y", ". Y Y Y Y"] },
    ...["a", "b", "c"].map((seed) => engine.generateMap({ seed, scattered: true })),
  ];
  for (const map of maps) {
    const { cells } = new engine.Game({ map }).view();
    for (const board of [
      { width: 682, height: 520 },
      { width: 360, height: 430 },
    ]) {
      const { leaves, stems } = place(cells, waysOut(cells), board, 1);
      for (const [index, a] of leaves.entries())
        for (const b of leaves.slice(0, index))
          assert.ok(
            2 * Math.abs(a.x - b.x) >= a.width + b.width - 1 || 2 * Math.abs(a.y - b.y) >= a.height + b.height - 1,
          );
      stems.forEach(({ way, end }, index) => {
        const own = cells.filter(({ region }) => region === REGIONS[index]);
        assert.ok(
          own.some((cell) => distance(centre(cell), way[0]) < WIDTH / 2),
          `${map.name ?? map}: ${REGIONS[index]}`,
        );
        assert.doesNotMatch(Object.values(stem(REGIONS[index], way, end, cells)).join(), /NaN/);
      });
    }
  }
});

test("the log comes beside the table only where no target has to shrink for it", () => {
  const sizes = [
    [1024, 768],
    [1180, 720],
    [1280, 720],
    [1440, 900],
    [1920, 1080],
    [768, 1024],
  ];
  const fits = sizes.map(([width, height]) => fitFor(width, height));
  assert.deepEqual(
    fits.map(({ side }) => side > 0),
    [false, false, true, true, true, false],
  );
  assert.ok(fits.every(({ unit }) => unit >= 1));
});

test("without colour, the players and the regions still differ in shape", () => {
  const outline = (markup) =>
    bake(markup)
      .map(({ attributes }) => attributes.d)
      .join();
  assert.notEqual(outline(number("red", 1)), outline(number("blue", 1)));
  for (const draw of [motif, (region) => terrain(region, 0.5)])
    assert.equal(new Set(REGIONS.map(draw).map(outline)).size, 6);
});

test("the median round takes at most 15 taps, over 20 games with splits of three against four", (context) => {
  const rounds = [];
  for (let seed = 0; seed < 20; seed++) {
    const match = Match.start(engine, { seed: `taps ${seed}` });
    const turn = new Turn(match);
    while (!match.view.result) {
      const { phase, moves: at, toMove: player } = match.view;
      const { cells, leaves, groups, items } = turn.lit();
      const free = [...cells.keys()].filter((cell) => cells.get(cell) === "free");
      const lit = [
        ...(free.length ? free : [...cells.keys()]).map((cell) => ({ on: "cell", cell })),
        ...[...leaves].map((region) => ({ on: "leaf", region })),
        ...[...groups].map((group) => ({ on: "group", player, group })),
        ...[...items].map(item),
        ...(phase === "choose" ? [0, 1].map((band) => ({ on: "band", band })) : []),
        ...(phase === "split" && turn.lower.size < 3 ? ITEMS.filter((name) => !turn.lower.has(name)).map(item) : []),
      ];
      const { moves, loss } = turn.respond(lit[(at * 7 + seed) % lit.length] ?? { on: "button" });
      if (phase === "roll") rounds.push(0);
      rounds[rounds.length - 1] += loss ? 2 : 1;
      if (!moves) continue;
      match.submit(player, at, moves);
      if (match.view.usedUp) match.submit(player, match.view.moves, ["end"]);
      turn.follow();
    }
  }
  const median = rounds.toSorted((a, b) => a - b)[rounds.length >> 1];
  context.diagnostic(`median ${median} of ${rounds.length} rounds`);
  assert.ok(median <= 15, `the median round took ${median} taps`);
});
