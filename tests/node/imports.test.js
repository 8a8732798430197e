// No module of the page imports itself, however far round. ESLint holds the direction between folders.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const WWW = fileURLToPath(new URL("../../www/", import.meta.url));

function cycleIn(graph) {
  const cleared = new Set();
  function visit(name, path) {
    if (path.includes(name)) return [...path.slice(path.indexOf(name)), name];
    if (cleared.has(name)) return undefined;
    const cycle = (graph.get(name) ?? []).map((next) => visit(next, [...path, name])).find(Boolean);
    cleared.add(name);
    return cycle;
  }
  return [...graph.keys()].map((name) => visit(name, [])).find(Boolean);
}

test("the page's imports have no cycle", () => {
  assert.deepEqual(cycleIn(new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] }))), ["b", "c", "b"]);
  const names = readdirSync(WWW, { recursive: true }).filter((name) => name.endsWith(".js"));
  const imports = (name) => {
    const code = readFileSync(join(WWW, name), "utf8").replace(/\/\*.*?\*\//gs, "");
    return [...code.matchAll(/(?:from |import\(?) ?"(\.[^"]+)"/g)].map(([, path]) => join(dirname(name), path));
  };
  const graph = new Map(names.map((name) => [name, imports(name)]));
  assert.ok(graph.get("element.js").length > 0);
  assert.equal(cycleIn(graph), undefined);
});
