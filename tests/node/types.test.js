import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { GOLDEN, Game, Review, analyse, goldenPositions, hint, read, smallGame } from "./engine.js";

/** What strict TypeScript says of this source, set beside the generated declarations. */
function complaints(source) {
  const name = fileURLToPath(new URL("../../pkg/samples.ts", import.meta.url));
  const lib = ["lib.es2022.d.ts", "lib.esnext.disposable.d.ts", "lib.dom.d.ts"];
  const options = {
    strict: true,
    noEmit: true,
    skipDefaultLibCheck: true,
    types: [],
    lib,
    module: ts.ModuleKind.ES2022,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => (path === name ? source : readFile(path));
  const found = ts.getPreEmitDiagnostics(ts.createProgram([name], options, host));
  return found.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

test("the declarations have no any outside the module's raw exports", () => {
  const declarations = String(read("pkg/marabunta.d.ts"))
    .replace(/\/\*[^]*?\*\//g, "")
    .replace(/export interface InitOutput \{[^}]*\}/, "");
  assert.match(declarations, /view\(\): View;/);
  assert.deepEqual(declarations.match(/.*\bany\b.*/g), null);
});

test("real values have the declared types, with no field missing or extra", () => {
  const samples = new Set(GOLDEN.map(({ setup }) => `is<m.Setup>(${JSON.stringify(setup)});`));
  const add = (type, value) => samples.add(`is<m.${type}>(${JSON.stringify(value)});`);
  for (const { game, move } of goldenPositions()) {
    const { cells, items, ...view } = game.view();
    if (!move || view.moves % 7 === 0) add("View", { ...view, cells: cells.slice(0, 1), items });
    if (!move) cells.forEach((cell) => add("CellView", cell));
    if (!move) game.history(0).forEach((played) => add("PlayedMove", played));
    game.legalMoves().forEach((legal) => add("LegalMove", { ...legal, next: legal.next?.slice(-2) }));
  }
  for (const call of [() => new Game({ first: "" }), () => new Game({ map: { name: "", rows: ["x"] } })]) {
    assert.throws(call, (error) => !!add("MarabuntaError", { ...error, name: error.name, message: error.message }));
  }
  const small = smallGame("roll 1 2 3 0 totem crate white-0, split blue green, take tile");
  add("Hint", hint(small, { own: ["end"] }));
  add("Analysis", analyse(small));
  for (const move of ["end", "resign red"]) small.play(move);
  const review = new Review(small);
  while (review.step() < 1);
  add("ReviewReport", review.report());
  const source = `
    import * as m from "./marabunta.js";
    declare function is<T>(value: T): void;
    is<m.GameEvent[]>(new m.Game().play(m.Game.load(new m.Game({}).save()).legalMoves()[0].text));
    is<m.View>(m.Game.load(new m.Game().save({ seed: false })).viewAt(0));
    // @ts-expect-error: this shows that an extra field would be noticed.
    is<m.GameEvent>({ player: "red", kind: "points", points: 2, cell: "a1" });
    ${[...samples].join("\n")}`;
  assert.deepEqual(complaints(source), []);
});
