// What is released works away from the checkout. The two proofs that compile Rust from nothing are in cold/.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { CHECKOUT } from "../../browser/support/server.js";
import { botMoves } from "../support/bot.js";
import { hostPage, serveFor, visit } from "../support/club.js";
import { gameIn, MOVES, movesOf, playsToTheEnd, recordAt } from "../support/game.js";
import { run, scratch, startServer } from "../support/outside.js";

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

test("both zips hold the club's pages in English and Polish, with the same code and no dead link", () => {
  for (const zip of ["marabunta.zip", "marabunta-wordpress.zip"]) {
    const files = unzipSync(readFileSync(released(zip)), { filter: ({ name }) => /\/(club|league)\./.test(name) });
    const page = (name) => String(Buffer.from(files[`marabunta/${name}`]));
    for (const name of ["club.html", "club.pl.html", "league.html", "league.pl.html"]) {
      for (const [link, file, place] of page(name).matchAll(/<a href="([^"#]*)#?([^"]*)"/g))
        assert.ok(page(file || name).includes(place && `id="${decodeURI(place)}"`), link);
    }
    const [english, polish] = ["club", "club.pl"].map(
      (name) => new Set(page(`${name}.html`).match(/(?<=<code>)[^<]+/g)),
    );
    assert.deepEqual(polish, english);
  }
});

const APP = `import "marabunta";
import { useEffect, useState } from "react";

export function App({ record }: { record: string }) {
  const [shown, show] = useState<string | null>(null);
  const [hydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);
  return (
    <>
      <button disabled={!hydrated} onClick={() => show(shown ? null : record)}>{shown ? "Clear" : "Show"}</button>
      <marabunta-game lang="en" storage-key="club" record={shown} />
    </>
  );
}
// @ts-expect-error: the tag's attributes are known
export const wrong = () => <marabunta-game mode="watch" />;
`;
const REACT = {
  "app.tsx": APP,
  "client.tsx": `import { hydrateRoot } from "react-dom/client"; import { App } from "./app";
    hydrateRoot(document.querySelector("main")!, <App record={'${recordAt(3)}'} />);`,
  "server.tsx": `import { renderToString } from "react-dom/server"; import { App } from "./app";
    console.log(renderToString(<App record="" />));`,
  "tsconfig.json": JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      target: "es2022",
      module: "es2022",
      moduleResolution: "bundler",
      jsx: "react-jsx",
      types: [],
    },
    files: ["main.ts", "app.tsx"],
  }),
};
const PACKAGES = ["vite@8", "react@19", "react-dom@19", "@types/react@19"];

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

test("the npm package in a fresh project with Vite and React", async (t) => {
  const project = await scratch(t, {
    "package.json": '{ "private": true, "type": "module" }',
    "index.html": hostPage(
      '<marabunta-game opponent="easy"></marabunta-game><output></output><script type="module" src="/main.ts"></script>',
    ),
    "main.ts": MAIN,
    "public/favicon.ico": "",
    ...REACT,
  });
  await run(
    "npm",
    ["install", "--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts", ...PACKAGES, released(".tgz")],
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

  await t.test("has types for the element, the engine and JSX, at ES2022", async () => {
    assert.equal(await run(join(CHECKOUT, "node_modules/.bin/tsc"), [], project), "");
  });
  await t.test("plays under the dev server", async (t) => {
    await playsAt(t, (await startServer(t, vite, ["--host", "127.0.0.1"], project)).url);
  });
  await t.test("plays once built", async (t) => {
    await run(vite, ["build"], project);
    await playsAt(t, (await serveFor(t, { root: join(project, "dist") })).url);
  });
  await t.test("is rendered by React on a server, and comes to life in the browser", async (t) => {
    await run(vite, ["build", "--ssr", "server.tsx", "--outDir", "server"], project);
    const html = (await run("node", ["server/server.js"], project)).trim();
    assert.match(html, /<marabunta-game lang="en"/);
    writeFileSync(
      join(project, "index.html"),
      hostPage(`<main>${html}</main><script type="module" src="/client.tsx"></script>`),
    );
    await run(vite, ["build"], project);
    const { page, errors } = await visit(t, (await serveFor(t, { root: join(project, "dist") })).url);
    const game = await gameIn(page);
    for (const name of ["Show", "Clear"]) await page.locator("main > button", { hasText: name }).click();
    await page.locator("main > button", { hasText: "Show" }).waitFor();
    assert.deepEqual([await movesOf(game), errors], [MOVES.slice(0, 3), []]);
  });
  await t.test("gives Node the engine", async () => {
    const script = `import { readFileSync } from "node:fs"; import { Game, initSync } from "marabunta/engine";
      initSync({ module: readFileSync(new URL(import.meta.resolve("marabunta/engine.wasm"))) });
      console.log(new Game().legalMoves()[0].text);`;
    assert.equal(await run("node", ["--input-type=module", "-e", script], project), "roll\n");
  });
});
