// The engine's pages of the manual, tried as they are written.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { Game, read, readLink } from "./engine.js";

const root = new URL("../../", import.meta.url);
const blocks = (page, language) =>
  [...String(read(`docs/${page}.md`)).matchAll(/```(\w+)\n([^]*?)```/g)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);

test("the first example plays a whole game", () => {
  const input = blocks("engine", "js")[0];
  const output = execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input });
  assert.match(String(output), /red: .*\d+.*blue: .*\d+/);
});

test("the sample files load, and the sample link is the sample record", () => {
  const [map, sheet, record] = blocks("formats", "json");
  const { cells } = new Game({ map: JSON.parse(map), sheet: JSON.parse(sheet) }).view();
  assert.equal(cells.find(({ region }) => region === "pink").name, "d2");
  assert.equal(readLink(blocks("formats", "text")[0].split("#g=")[1]).record, Game.load(record).save({ seed: false }));
});

test("every reason that the source gives is listed", () => {
  const files = readdirSync(new URL("src", root), { recursive: true }).filter((name) => name.endsWith(".rs"));
  const source = files.map((name) => read(`src/${name}`)).join("\n");
  const given = [
    ...source.matchAll(/(?:fault\(|refusal\(|bad\(|Error::new\(\s*[\w:.]+,)\s*"(\w+)"/g),
    ...String(read("src/rules/check.rs")).matchAll(/ = "(\w+)"/g),
  ].map((match) => match[1]);
  const manual = String(read("docs/engine.md"));
  assert.ok(given.length > 40);
  assert.deepEqual(
    given.filter((reason) => !manual.includes(`\`${reason}\``)),
    [],
  );
});
