// However a club's server is set up, the game runs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { STRICT_POLICY } from "../../browser/support/server.js";
import { botMoves } from "../support/bot.js";
import { clubSite, DIST, GAME, SCRIPT, hostPage, serveFor, visit, visitor } from "../support/club.js";
import { gameIn, MOVES, playsToTheEnd, recordAt, tapsACell } from "../support/game.js";

test("under a sub-path, with the .wasm as application/octet-stream, nothing is asked for outside the folder", async (t) => {
  const base = "/~anna/gry%20planszowe/v1.0/";
  const site = await serveFor(t, {
    root: DIST,
    base,
    types: { ".wasm": "application/octet-stream" },
    headers: { "X-Content-Type-Options": "nosniff" },
  });
  const { page, errors } = await visit(t, site.url);
  await tapsACell(await gameIn(page));
  assert.deepEqual([errors, site.requests.filter((path) => !path.startsWith(base))], [[], []]);
});

test("under the strict policy a game is played, with the computer in its Worker and no violation", async (t) => {
  const site = await clubSite(t, `${SCRIPT}<marabunta-game opponent="easy"></marabunta-game>`, { csp: STRICT_POLICY });
  const { page, errors } = await visitor(t);
  for (const url of [site.origin, `${site.url}?opponent=easy&marabunta-table=%231d2b45`]) {
    await page.goto(url);
    const game = await gameIn(page);
    await botMoves(game);
    await playsToTheEnd(game);
    assert.deepEqual(errors, []);
  }
});

const CLASSIC = SCRIPT.replace(' type="module"', "");
const WAYS_TO_LOAD = {
  "a module, included twice": [SCRIPT + SCRIPT.replace(".js", ".js?ver=6.1"), ""],
  "a classic script": [CLASSIC, ""],
  "an import": ["", 'import "/marabunta/marabunta.js"; if (!customElements.get("marabunta-game")) throw "too early";'],
};

for (const [way, [tag, first]] of Object.entries(WAYS_TO_LOAD)) {
  test(`with the loader as ${way}, the host's next script may await \`ready\` at once`, async (t) => {
    const script = `${first} const game = document.querySelector("marabunta-game"); await game.ready;
      game.record = '${recordAt(3)}'; game.play("${MOVES[3]}");
      document.querySelector("output").textContent = JSON.parse(game.record).moves.length;`;
    const site = await clubSite(t, `${tag}${GAME}<output></output><script type="module">${script}</script>`);
    const { page, errors } = await visit(t, site.origin);
    await page.locator("output", { hasText: "4" }).waitFor();
    assert.equal(site.requests.filter((path) => path.endsWith(".wasm")).length, 1);
    assert.deepEqual(errors, []);
  });
}

test("where the loader cannot reach its release, it names the true cause", async (t) => {
  const files = await serveFor(t, { root: DIST });
  const site = await clubSite(t, "", {
    routes: {
      "/merged": hostPage(`<script src="/cache/all.js"></script>${GAME}`),
      "/cache/all.js": readFileSync(join(DIST, "marabunta.js")),
      "/foreign": hostPage(`<script src="${files.url}marabunta.js"></script>${GAME}`),
      "/sandbox": hostPage('<iframe sandbox="allow-scripts" src="/marabunta/"></iframe>'),
    },
  });
  const { page } = await visitor(t);
  for (const [address, scope, cause] of [
    [`${site.origin}/merged`, page, /moved or merged/],
    [`${site.origin}/foreign`, page, /Access-Control-Allow-Origin/],
    [`${site.origin}/sandbox`, page.frameLocator("iframe"), /allow-same-origin/],
    [`file://${DIST}/index.html`, page, /from a disk/],
  ]) {
    await page.goto(address);
    assert.match(await scope.getByRole("alert").innerText(), cause);
  }
});

test("the page has link-preview tags, and their picture is there", async (t) => {
  const { url } = await clubSite(t);
  const tags = [...(await (await fetch(url)).text()).matchAll(/<meta property="og:(\w+)" content="([^"]+)"/g)];
  const { title, description, image } = Object.fromEntries(tags.map((tag) => tag.slice(1)));
  assert.deepEqual([title, Boolean(description)], ["Marabunta", true]);
  assert.equal((await fetch(new URL(image, url))).headers.get("content-type"), "image/jpeg");
});
