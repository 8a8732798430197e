// What is released works away from the checkout. The two proofs that compile Rust from nothing are in cold/.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { CHECKOUT } from "../browser/support/server.js";
import { botMoves } from "./support/bot.js";
import { hostPage, serveFor, visit } from "./support/club.js";
import { gameIn, playsToTheEnd } from "./support/game.js";
import { run, scratch, startServer } from "./support/outside.js";

const released = (ending) =>
  join(
    CHECKOUT,
    "release",
    readdirSync(join(CHECKOUT, "release")).find((name) => name.endsWith(ending)),
  );

test("the zip, unpacked on a server that knows only HTML, CSS and JavaScript, plays a game", async (t) => {
  const root = await scratch(t, unzipSync(readFileSync(released("marabunta.zip"))));
  const site = await serveFor(t, { root, types: { ".wasm": undefined, ".webmanifest": undefined } });
  const { page, errors } = await visit(t, `${site.url}marabunta`);
  await playsToTheEnd(await gameIn(page));
  assert.deepEqual(errors, []);
});

const MAIN = `import "marabunta";
import init, { Game, type View } from "marabunta/engine";

const element = document.querySelector("marabunta-game")!;
await element.ready;
element.addEventListener("marabunta-end", (event) => (document.title = event.detail.result.winner ?? "draw"));
// @ts-expect-error: a move is a string, so the types are not "any"
export const wrong = () => element.play(7);

await init();
const view: View = new Game({ map: "advanced" }).view();
document.querySelector("output")!.textContent = String(view.cells.length);
`;

test("the npm package in a fresh Vite project", async (t) => {
  const project = await scratch(t, {
    "package.json": '{ "private": true, "type": "module" }',
    "index.html": hostPage(
      '<marabunta-game opponent="easy"></marabunta-game><output></output><script type="module" src="/main.ts"></script>',
    ),
    "main.ts": MAIN,
    "public/favicon.ico": "",
  });
  await run(
    "npm",
    ["install", "--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts", "vite@8", released(".tgz")],
    project,
  );
  const vite = join(project, "node_modules/.bin/vite");

  async function playsAt(t, url) {
    const tab = await visit(t, url);
    await tab.page.locator("output", { hasText: "84" }).waitFor();
    const game = await gameIn(tab.page);
    await botMoves(game);
    await playsToTheEnd(game);
    assert.match(await tab.page.title(), /^(red|blue|draw)$/);
    assert.deepEqual(tab.errors, []);
  }

  await t.test("has types for the element and the engine", async () => {
    const strict = [
      "--strict",
      "--noEmit",
      "--target",
      "esnext",
      "--moduleResolution",
      "bundler",
      "--module",
      "esnext",
    ];
    assert.equal(await run(join(CHECKOUT, "node_modules/.bin/tsc"), [...strict, "main.ts"], project), "");
  });
  await t.test("plays under the dev server", async (t) => {
    await playsAt(t, (await startServer(t, vite, ["--host", "127.0.0.1"], project)).url);
  });
  await t.test("plays once built", async (t) => {
    await run(vite, ["build"], project);
    await playsAt(t, (await serveFor(t, { root: join(project, "dist") })).url);
  });
  await t.test("gives Node the engine", async () => {
    const script = `import { readFileSync } from "node:fs"; import { Game, initSync } from "marabunta/engine";
      initSync({ module: readFileSync(new URL(import.meta.resolve("marabunta/engine.wasm"))) });
      console.log(new Game().legalMoves()[0].text);`;
    assert.equal(await run("node", ["--input-type=module", "-e", script], project), "roll\n");
  });
});
