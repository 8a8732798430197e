import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Game, readLink, readMap, readSheet, refuses, smallGame, writeLink } from "./engine.js";

const explode = () => {
  throw new RangeError("from a getter");
};
const revoked = Proxy.revocable({}, {});
revoked.revoke();

/** Values that no argument and no key takes. */
const NEVER = [
  null,
  NaN,
  Infinity,
  -1,
  1.5,
  2 ** 32,
  1n,
  Symbol("s"),
  () => "basic",
  [],
  ["basic"],
  new Map([["seed", "a"]]),
  new Set(),
  new Date(0),
  /basic/,
  new String("basic"),
  new Uint8Array(2),
  Promise.resolve({}),
  { toJSON: () => "basic", toString: explode, valueOf: explode },
  new Proxy({}, { ownKeys: explode }),
  new Proxy({}, { get: explode }),
  revoked.proxy,
];

test("each code comes with its reason and its place", () => {
  const game = smallGame("roll 1 1 1 1 1 1 white-0, split blue, take tile, use blue");
  const record = game.save();
  const cases = [
    [() => new Game({ names: { green: "Al" } }), "badSetup", "unknownKey", { key: "names.green" }],
    [() => game.save({ sede: false }), "badSetup", "unknownKey", { key: "sede" }],
    [() => game.viewAt(5), "badSetup", "outOfRange", undefined],
    [() => writeLink(game, 5), "badSetup", "outOfRange", undefined],
    [
      () => new Game({ map: { name: "", rows: ["B*", "G x"] } }),
      "badLayout",
      "badToken",
      { row: 2, token: 2, text: "x" },
    ],
    [() => readMap('{ "name": "", "rows": ["B*"] }'), "badLayout", "missingRegion", { region: "green" }],
    [() => readSheet("{\n,"), "badLayout", "notJson", { line: 2, column: 1, text: "," }],
    [() => game.play("dance"), "badMove", "unknownMove", { text: "dance" }],
    [() => game.play("write a1"), "illegalMove", "notAdjacent", { text: "write a1" }],
    [
      () => Game.load(record.replace("use blue", "use pink")),
      "badRecord",
      "notYourItem",
      { move: 4, text: "use pink" },
    ],
    [() => Game.load('{ "format": 3 }'), "badRecord", "newerFormat", { key: "format" }],
    [() => readLink(writeLink(game).slice(0, -1)), "badRecord", "linkCut", undefined],
    [() => readLink(writeLink(game).toLowerCase()), "badRecord", "linkAltered", undefined],
  ];
  for (const [call, code, reason, at] of cases) refuses(call, { code, reason, at });
  assert.equal(game.save(), record);
});

test("an argument of the wrong type is refused, and the game goes on", () => {
  const game = smallGame("roll, split");
  const record = game.save();
  for (const value of [...NEVER, true]) {
    refuses(() => new Game(value), { code: "badSetup" });
    refuses(() => game.save(value), { code: "badSetup" });
  }
  for (const value of [...NEVER, true, undefined, {}]) {
    refuses(() => game.viewAt(value), { code: "badSetup" });
    refuses(() => game.play(value), { code: "badMove", reason: "wrongType" });
    refuses(() => Game.load(value), { code: "badRecord", reason: "wrongType" });
    refuses(() => readLink(value), { code: "badRecord", reason: "wrongType" });
    refuses(() => readMap(value), { code: "badLayout", reason: "wrongType" });
  }
  refuses(() => game.viewAt("1"), { code: "badSetup", reason: "wrongType" });
  assert.equal(game.save(), record);
  assert.equal(game.play("take rest")[0].kind, "take");
});

test("a key of the wrong type is never dropped or converted", () => {
  const sheet = (part) => ({ sheet: { name: "", anthills: 1, cupcakePoints: [], crateGroups: [], ...part } });
  for (const value of NEVER) {
    for (const key of ["first", "seed", "names", "rules"])
      refuses(() => new Game({ [key]: value }), { code: "badSetup" });
    refuses(() => new Game({ map: value }), {});
    refuses(() => new Game({ names: { red: value } }), { code: "badSetup", at: { key: "names.red" } });
    refuses(() => smallGame().save({ seed: value }), { code: "badSetup", at: { key: "seed" } });
    refuses(() => new Game(sheet({ anthills: value })), { at: { key: "sheet.anthills" } });
    refuses(() => new Game(sheet({ cupcakePoints: [1, value] })), { at: { key: "sheet.cupcakePoints[1]" } });
  }
  refuses(() => new Game(sheet({ cupcakePoints: new Array(1) })), { code: "badLayout", reason: "wrongType" });
  refuses(() => new Game(Object.defineProperty({}, "seed", { get: explode, enumerable: true })), { code: "badSetup" });
  refuses(() => new Game(JSON.parse('{ "__proto__": {} }')), { reason: "unknownKey" });
});

test("a key set to undefined is left out", () => {
  const game = new Game({ seed: "a", map: undefined, names: { red: undefined }, rules: undefined });
  assert.equal(game.save({ seed: undefined }), new Game({ seed: "a" }).save());
});

test("data from another realm, a class or a framework's proxy is taken", () => {
  const setup = { seed: "a", map: { name: "", rows: new Proxy(["B* G O P S Y"], {}) } };
  const copies = [
    runInNewContext(`(${JSON.stringify(setup)})`),
    Object.create(null),
    new (class {})(),
    new Proxy({}, {}),
  ];
  for (const copy of copies)
    assert.equal(new Game(Object.assign(copy, { ...setup, ...copy })).save(), new Game(setup).save());
});

test("half an emoji becomes a replacement character", () => {
  const game = new Game({ names: { red: "Al 🐜".slice(0, 4) } });
  assert.equal(Game.load(game.save()).view().names.red, "Al \ufffd");
  refuses(() => game.play("\ud83d"), { code: "badMove" });
  refuses(() => Game.load("\udc1c"), { code: "badRecord" });
});

test("what is cyclic, deep or huge is refused", () => {
  const cyclic = {};
  cyclic.names = cyclic;
  const nest = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, 0);
  const huge = "x".repeat(1_000_001);
  refuses(() => new Game(cyclic), { code: "badSetup", reason: "tooDeep" });
  refuses(() => new Game({ map: nest(100_000, (inner) => [inner]) }), { code: "badSetup", reason: "tooDeep" });
  refuses(() => new Game({ map: nest(12, (inner) => Array(100).fill(inner)) }), {
    code: "badSetup",
    reason: "tooLarge",
  });
  refuses(() => new Game({ map: new Array(2 ** 32 - 1) }), { code: "badSetup", reason: "tooLarge" });
  refuses(() => new Game({ seed: huge }), { code: "badSetup", reason: "tooLarge" });
  refuses(() => smallGame().play(huge), { code: "badMove", reason: "tooLarge" });
  refuses(() => Game.load(huge), { code: "badRecord", reason: "tooLarge" });
  refuses(() => Game.load("ż".repeat(600_000)), { code: "badRecord", reason: "tooLarge" });
  refuses(() => Game.load("[".repeat(900_000)), { code: "badRecord", reason: "tooDeep" });
  refuses(() => readMap('{"a":'.repeat(100_000)), { code: "badLayout", reason: "tooDeep" });
  refuses(() => readLink("1".repeat(10_001)), { code: "badRecord", reason: "tooLarge" });
  assert.equal(Game.load(smallGame("roll").save().padEnd(1_000_000)).view().phase, "split");
});
