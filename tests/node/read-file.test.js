// Files as people save them and servers send them, and what a player is told.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { readMap, readSheet } from "../../pkg/marabunta.js";
import { explainFailure } from "../../www/text/failure.js";
import { loadWords } from "../../www/text/words.js";
import { fetchFile, readFile } from "../../www/ui/read-file.js";
import { Game, read } from "./engine.js";

const [en, pl] = await Promise.all(["en", "pl"].map((lang) => loadWords(lang)));
const sample = (name) => read(`tests/cases/${name}.json`);
const CLEAN = String(sample("record-capital-Easy"));
const open = async (bytes, reader = (text) => Game.load(text)) => reader(await readFile(new Blob([bytes])));
const told = (opening, t = en) => opening.then(assert.fail, (error) => explainFailure(t, error));

test("UTF-8 and UTF-16, with a byte-order mark and CRLF, read like a clean file", async () => {
  const saved = `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`;
  const utf16 = () => Buffer.from(saved, "utf16le");
  for (const bytes of [CLEAN, saved, utf16(), utf16().swap16()])
    assert.equal((await open(bytes)).view().names.red, "Żółte mrówki");
  assert.equal((await open(CLEAN.replace("Goście", "\ufffd"))).view().names.blue, "\ufffd");
});

test("a file in a code page is refused, and a picture is not taken for one", async () => {
  assert.match(await told(open(sample("record-cp1250"))), /save it as UTF-8/);
  assert.match(await told(open(sample("map-cp1250"), readMap), pl), /zapisz go jako UTF-8/);
  assert.equal(await told(open(read("www/site/preview.jpg"))), "It is not a JSON file.");
});

test("a slip in a record's JSON gets its place and advice", async () => {
  assert.match(await told(open(sample("record-trailing-comma"))), /extra comma.*\(line 3, column 93, “\],”\)/);
  assert.match(await told(open(sample("record-curly-quotes"))), /curly quotes.*\(line 1, column 3, /);
  assert.match(await told(open("\n<!doctype html>")), /^It is a web page/);
  const bytes = Buffer.from(CLEAN.trim());
  for (let length = 2; length < bytes.length; length++)
    assert.match(await told(open(bytes.subarray(0, length))), /cut short.*\(line \d, column \d+\)/, `at ${length}`);
});

const SHEET = `{
  "name": "Żuk \\"2\\"",
  "anthills": 2,
  "cupcakePoints": [],
  "crateGroups": [{ "crates": 1, "bonus": "plus-2" }, { "crates": 2, "bonus": "plus-3" }]
}`;

test("an unknown value is given with one number, and with the values that are known", async () => {
  const typo = () => open(SHEET.replace("plus-3", "plus3"), readSheet);
  assert.match(
    await told(typo()),
    /\(group 2, entry “bonus”, “plus3”\) It can be one of these: two-totems, .*, plus-3\.$/,
  );
  assert.match(await told(typo(), pl), /\(grupa 2, wpis „bonus”, „plus3”\) Do wyboru są: two-totems, /);
  assert.match(await told(open(SHEET.replace("anthills", "anthils"), readSheet)), /these: name, anthills, /);
  assert.match(await told(open('{ "name": "", "rows": ["B", 7] }', readMap)), /\(row 2\)$/);
});

test("whichever quote is missing, its line is named", async () => {
  assert.equal((await open(SHEET, readSheet)).name, 'Żuk "2"');
  for (const text of [SHEET, SHEET.replaceAll("\n", "\r\n")]) {
    for (const { index } of text.matchAll(/(?<!\\)"/g)) {
      const line = text.slice(0, index).split("\n").length;
      const said = await told(open(text.slice(0, index) + text.slice(index + 1), readSheet));
      assert.match(said, new RegExp(`a quote on this line is missing.*\\(line ${line}, `), `at ${index}`);
    }
  }
});

test("a value out of range is named with its range", async () => {
  const sheet = (more) => JSON.stringify({ name: "", anthills: 2, cupcakePoints: [], crateGroups: [], ...more });
  const third = () => open(sheet({ cupcakePoints: [1, 2, 12] }), readSheet);
  assert.match(await told(third()), /from 0 to 9\. \(the third cupcake\)$/);
  assert.match(await told(third(), pl), /od 0 do 9\. \(trzecia babeczka\)$/);
  assert.match(
    await told(open(sheet({ crateGroups: [{ crates: 7, bonus: "plus-2" }] }), readSheet)),
    /1 to 6.*group 1/,
  );
  assert.match(await told(open(CLEAN.replace("Goście", "a".repeat(41)))), /0 to 40 characters.*names\.blue/);
});

test("an answer that never ends, or unpacks to far more, is dropped at the limit", async (t) => {
  let sent = 0;
  const server = createServer(({ url }, response) => {
    if (url === "/packed")
      return response.writeHead(200, { "Content-Encoding": "gzip" }).end(gzipSync(Buffer.alloc(2e7, 32)));
    if (url === "/broken") return response.write("{", () => response.destroy());
    const more = () => response.write(Buffer.alloc(1e5, 32), (error) => error || ((sent += 1e5), setImmediate(more)));
    more();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const at = (path) => told(fetchFile(`http://127.0.0.1:${server.address().port}/${path}`));
  assert.deepEqual([await at("endless"), await at("packed")], ["It is too large.", "It is too large."]);
  assert.ok(sent < 3e7, `${sent} bytes were sent`);
  assert.match(await at("broken"), /cannot be reached/);
});

test("a server can import the element, which does nothing there", async () => {
  await import("../../www/marabunta.js");
  assert.equal(globalThis.customElements, undefined);
});
