// Layers, actions, features and the ways to open a game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAYERS } from "../../eslint.config.js";
import { coach } from "../../www/features/coach/manifest.js";
import { moodOf } from "../../www/features/computer/character.js";
import { computer } from "../../www/features/computer/manifest.js";
import { FEATURES } from "../../www/features/index.js";
import { pencil } from "../../www/features/pencil/manifest.js";
import { resign } from "../../www/features/resign/manifest.js";
import { share } from "../../www/features/share/manifest.js";
import { NOTHING_ALLOWED, localMode } from "../../www/play/mode.js";
import { showCopy } from "../../www/present/copy.js";
import { ranked } from "../../www/present/layers.js";
import { RANK } from "../../www/table/scene.js";
import { ROLL, matchOf, movesOf, settle } from "./support/core.js";
import { house } from "./support/house.js";

const TAKEN = [ROLL, "split blue", "take tile"];
const cell = (name) => ({ on: "cell", cell: name });
const action = (name, more) => ({ name, label: name, run() {}, ...more });
const wanting = (name, wants, more) => ({ name, wants: () => wants, ...more });
const trial = {
  mode: "trial",
  create: () => ({
    makeMode: (match, _, computer) => ({
      ...localMode(match, computer),
      name: "trial",
      isGame: false,
      allows: NOTHING_ALLOWED,
    }),
  }),
};

test("the top layer that wants a slot gets it, and closing it shows what was beneath", async () => {
  const { presenter, stage, seen } = await house([], [ROLL]);
  const own = seen.scene.prompt.line;
  const upper = presenter.addLayer(stage.main, wanting("upper", { aside: "upper", status: { line: "Upper" } }));
  // What comes with a game lies under what a player has opened, however late it arrives.
  const lower = presenter.addLayer(stage.main, wanting("lower", { aside: "lower", tray: "tray" }, { tier: "game" }));
  const shown = async () => (await settle(), [seen.slots.aside, seen.slots.tray, seen.scene.prompt.line]);
  assert.deepEqual(await shown(), ["upper", "tray", "Upper"]);
  upper.abort();
  assert.deepEqual(await shown(), ["lower", "tray", own]);
  presenter.addLayer(stage.main, wanting("lower", { aside: "again" }));
  assert.deepEqual([await shown(), lower.signal.aborted], [["again", undefined, own], true]);
});

test("actions are merged by rank, with one of each name and one main one", () => {
  const merged = ranked([
    action("rare", { rank: RANK.rare }),
    action("next", { main: true }),
    false,
    action("close", { label: "top" }),
    action("usual"),
    action("close", { label: "beneath" }),
    action("primary", { main: true }),
  ]);
  assert.deepEqual(
    merged.map(({ label, main }) => (main ? label.toUpperCase() : label)),
    ["NEXT", "top", "primary", "usual", "rare"],
  );
});

test("nothing is played or undone under a modal layer, by tap or by key, and Escape closes it", async () => {
  const { presenter, stage, seen, actions, tap, press } = await house([], TAKEN);
  presenter.addLayer(stage.main, wanting("clock", { actions: [action("pause")] }, { tier: "game", always: true }));
  const close = action("close", { run: () => pad.abort() });
  const pad = presenter.addLayer(stage.main, wanting("pad", { actions: [close] }, { modal: true }));
  await tap(cell("d1"), cell("d1"), "undo", "primary");
  assert.equal(press("z", { ctrlKey: true }), false);
  assert.deepEqual([movesOf(stage.main.match), actions(), seen.scene.lit.cells.size], [TAKEN, ["close", "pause"], 0]);
  assert.deepEqual([press("Escape"), press("z", { ctrlKey: true })], [true, true]);
  assert.deepEqual(movesOf(stage.main.match), TAKEN.slice(0, -1));
});

test("a copy hides its original's layers, stops Undo where it began, and goes when the original moves", async () => {
  const services = await house([], TAKEN);
  const { presenter, stage, seen, tap } = services;
  presenter.addLayer(stage.main, wanting("hint", { aside: "hint" }));
  presenter.addLayer(stage.main, wanting("clock", { clocks: "clocks" }, { always: true }));
  const copy = showCopy(services, stage.main, { at: 3 });
  await tap("primary", "undo", "undo");
  assert.deepEqual([seen.slots.aside, seen.slots.clocks, stage.shown], [undefined, "clocks", stage.main]);
  assert.deepEqual([movesOf(copy.match), seen.panels, seen.kept], [TAKEN, [], [stage.main]]);
  stage.main.script("resign red");
  await settle();
  assert.deepEqual([stage.front, seen.slots.aside], [stage.main, "hint"]);
});

test("the menu and the row offer only what the sitting that is shown allows", async () => {
  const { open, stage, features, actions } = await house([coach, pencil, share, resign, trial], [ROLL]);
  const menu = () => features.entries("menu", stage.shown).map(({ name }) => name);
  const ofGame = [
    ["primary", "undo", "hint", "pencil"],
    ["share", "resign"],
  ];
  assert.deepEqual([actions(), menu()], ofGame);
  const inFront = await open.inFront(matchOf([ROLL]), { name: "trial" });
  await settle();
  assert.deepEqual([actions(), menu()], [["primary"], []]);
  inFront.close();
  await settle();
  assert.deepEqual([actions(), menu()], ofGame);
});

test("closing a sitting closes those in front of it, and another game closes all", async () => {
  const { open, stage } = await house([trial], [ROLL]);
  const raise = () => open.inFront(matchOf([]), { name: "trial" });
  const [first, second, third] = [await raise(), await raise(), await raise()];
  second.close();
  assert.deepEqual([stage.front, third.signal.aborted], [first, true]);
  await open.match(matchOf([]));
  assert.deepEqual([stage.front, first.signal.aborted], [stage.main, true]);
});

test("a cell that costs an anthill is offered by one tap and written by the next, and a loss is asked about", async () => {
  const { stage, seen, tap } = await house(
    [],
    ["roll 1 2 3 0 1 1 cream-1", "split green", "take tile", "use green", "anthill d1"],
  );
  const played = () => movesOf(stage.main.match).slice(5);
  await tap({ on: "item", item: "tile" });
  const [far] = [...stage.main.turn.lit().cells].find(([, cost]) => cost === "anthill");
  assert.equal(seen.scene.lit.cells.has(far), false);
  await tap(cell(far));
  assert.deepEqual([played(), seen.scene.lit.cells.get(far), seen.panels.length], [[], "anthill", 0]);
  await tap(cell(far));
  assert.deepEqual([played(), seen.panels.length], [[], 1], "it is the last anthill");
});

test("a feature is fetched and made once, a failure is said, and it is tried again", async () => {
  let [loads, made] = [0, 0];
  const heard = [];
  const create = () => (made++, { say: (word) => heard.push(word) });
  const load = async () => (loads++ ? { create } : Promise.reject(new Error("offline")));
  const { go, seen } = await house([{ routes: ["say"], load }], []);
  await go.say("lost");
  await Promise.all([go.say("one"), go.say("two")]);
  go.say("at once");
  assert.deepEqual([heard, made, seen.complaints], [["one", "two", "at once"], 1, ["offline"]]);
});

test("a game whose mode arrives late does not displace a newer one, and an unknown mode is played here", async () => {
  let arrive;
  const late = { mode: "trial", load: () => new Promise((resolve) => (arrive = () => resolve(trial))) };
  const { open, stage } = await house([late], []);
  const opening = open.match(matchOf([ROLL]), { mode: { name: "trial" } });
  await open.match(matchOf(TAKEN), { mode: { name: "from a later release" } });
  arrive();
  await opening;
  assert.deepEqual([movesOf(stage.main.match), stage.main.mode.name], [TAKEN, "local"]);
});

test("no two features share a route or a mode", () => {
  const names = FEATURES.flatMap(({ routes = [], mode }) => [...routes, ...(mode ? [`mode ${mode}`] : [])]);
  assert.deepEqual(names, [...new Set(names)]);
});

test("the computer keeps the pace that is set", async () => {
  const waited = {};
  for (const pace of ["fast", "normal", "slow"]) {
    const { stage, time, storage } = await house([], [ROLL], { bots: { blue: "easy" } });
    storage.choices.comforts.pace = pace;
    stage.main.script("split blue");
    for (waited[pace] = 0; stage.main.view.moves < 3; waited[pace] += 10) await time.pass(10);
  }
  assert.deepEqual(waited, { fast: 270, normal: 900, slow: 1530 });
});

test("the computer's face follows the last turn's score, and the result", () => {
  const moods = (moves) => {
    const { game, view } = matchOf(moves);
    return ["red", "blue"].map((player) => moodOf(game, view, player));
  };
  const cupcake = [ROLL, "split green", "take rest", "use blue", "anthill b1", "end"];
  assert.deepEqual(matchOf(cupcake).view.score.blue >= 3, true);
  assert.deepEqual(moods(cupcake), ["sad", "glad"]);
  assert.deepEqual(moods([...cupcake, "end"]), [undefined, undefined]);
  assert.deepEqual(moods([...cupcake, "resign blue"]), ["glad", "sad"]);
});

test("the computer has a word for a turn that went against it", async () => {
  const moves = [ROLL, "split green", "take rest", "use blue", "anthill b1", "end"];
  const { seen } = await house([computer], moves, { bots: { red: 10 } });
  assert.equal(seen.scene.prompt.note, "“How dare you!”");
});

test("the manual's table of imports is ESLint's", () => {
  const manual = readFileSync(new URL("../../docs/architecture.md", import.meta.url), "utf8");
  const rows = [...manual.matchAll(/^\| `(\w+)\/` +\|[^|]+\| ((?:\w+, )*\w+) +\|$/gm)];
  const told = rows.map(([, folder, allowed]) => [folder, allowed === "nothing" ? [] : allowed.split(", ")]);
  assert.deepEqual(Object.fromEntries(told.filter(([folder]) => folder in LAYERS && folder !== "wasm")), LAYERS);
});
