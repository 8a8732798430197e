// snippet.html: what it writes is pasted into a page, and must give the game that it showed.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { startRelay } from "../../../scripts/relay/server.js";
import { folderAddress } from "../../../www/snippet/snippets.js";
import { hardToRead, THEMES } from "../../../www/snippet/themes.js";
import { fileWarning, wayWarnings } from "../../../www/snippet/warnings.js";
import { until } from "../../browser/support/browsers.js";
import { STRICT_POLICY } from "../../browser/support/server.js";
import { clubSite, hostPage, visit } from "../support/club.js";
import { gameIn, MOVES, movesOf, recordAt, tapsACell } from "../support/game.js";

const lines = (page, way) => page.locator(`[data-way=${way}] textarea`).inputValue();
const setUp = (game) =>
  game.evaluate((element) => [
    ...["lang", "map", "opponent"].map((name) => element.getAttribute(name)),
    getComputedStyle(element).getPropertyValue("--marabunta-table"),
  ]);

const setupOf = (game) => until(() => game.evaluate((element) => JSON.parse(element.record)?.setup));
const enter = async (page, name, text) => {
  await page.locator(`[name=${name}]`).fill(text);
  await page.locator(`[name=${name}]`).blur();
};

test("the choices reach the preview and all three snippets", async (t) => {
  const site = await clubSite(t, "", { csp: STRICT_POLICY });
  const { page, errors } = await visit(t, `${site.url}snippet.html`);
  await gameIn(page);
  const key = await page.locator("[name=storage-key]").inputValue();
  assert.equal(await lines(page, "shortcode"), `[marabunta storage-key="${key}-shortcode"]`);
  await page.getByLabel("Language of the game").selectOption("pl");
  await page.locator("[name=map]").selectOption("advanced");
  await page.getByLabel("Opponent offered first").selectOption("hard");
  await page.locator("[name=table]").fill("#102040");
  const chosen = ["pl", "advanced", "hard", "#102040"];
  const preview = await gameIn(page);
  assert.deepEqual(await setUp(preview), chosen);
  assert.equal((await setupOf(preview)).map, "advanced");
  assert.equal(
    await lines(page, "shortcode"),
    `[marabunta lang="pl" opponent="hard" map="advanced" storage-key="${key}-shortcode" marabunta-table="#102040"]`,
  );
  await page.getByLabel("Height").selectOption("660");
  assert.equal((await preview.boundingBox()).height, 660);
  for (const way of ["element", "iframe", "shortcode"]) assert.match(await lines(page, way), /height(: |=")660/);
  assert.deepEqual(errors, []);

  site.options.csp = undefined;
  Object.assign(site.options.routes, {
    "/both": hostPage((await lines(page, "iframe")) + (await lines(page, "element"))),
  });
  await page.goto(`${site.origin}/both`);
  assert.deepEqual(await setUp(await gameIn(page)), chosen);
  const framed = await gameIn(page.frameLocator("iframe"));
  assert.deepEqual(await setUp(framed), chosen);
  await tapsACell(framed);
  await page.reload();
  assert.notDeepEqual(await movesOf(await gameIn(page.frameLocator("iframe"))), []);
  assert.equal(await (await gameIn(page)).evaluate((element) => element.record), null, "they are two games");
  assert.equal(await page.getByRole("link").innerText(), "Otwórz grę w osobnej karcie");
});

test("Copy works with a clipboard, and leaves the lines selected on plain http", async (t) => {
  const site = await clubSite(t);
  const { page } = await visit(t, `${site.url}snippet.html`, { permissions: ["clipboard-read", "clipboard-write"] });
  const copy = async () => {
    await page.locator("[data-way=element] button").click();
    await until(() => page.locator("[data-way=element] [role=status]").innerText());
  };
  await copy();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await lines(page, "element"));
  const key = () => page.locator("[name=storage-key]").inputValue();
  const first = await key();
  await page.locator("[name=map]").selectOption("advanced");
  assert.notEqual(await key(), first, "another game gets another key");
  const second = await key();
  await page.locator("[data-way=element] textarea").selectText();
  await page.keyboard.press("ControlOrMeta+c");
  await page.locator("[name=map]").selectOption("basic");
  assert.notEqual(await key(), second, "also after a copy by hand");
  await page.goto(`http://club.test:${site.port}/marabunta/snippet.html`);
  await copy();
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  assert.match(
    selected,
    /^<script type="module" src="http:\/\/club\.test:\d+\/marabunta\/marabunta\.js">.*\n.*<\/marabunta-game>$/,
  );
});

test("it writes a club's own map, a report and the puzzle, and the preview opens their files", async (t) => {
  const map = { name: "club", rows: ["B* G* O* P* S* Y*"] };
  const routes = { "/map.json": JSON.stringify(map), "/final.json": recordAt(MOVES.length) };
  const { page } = await visit(t, `${(await clubSite(t, "", { routes })).url}snippet.html`);
  await enter(page, "storage-key", "ours");
  await page.locator("[name=map]").selectOption("own");
  assert.equal(await lines(page, "shortcode"), "");
  await enter(page, "map-file", "/map.json");
  assert.deepEqual((await setupOf(await gameIn(page))).map, map);
  await page.getByText("Online play", { exact: true }).click();
  await enter(page, "relays", "https://relay.example");
  assert.match(await page.locator("#relays-warning").innerText(), /starts with wss:/);
  const relay = await startRelay();
  t.after(relay.close);
  await enter(page, "relays", relay.url);
  await page.getByRole("button", { name: "Check the connection" }).click();
  await page.locator("#checked", { hasText: "works." }).waitFor();
  await enter(page, "relays", " off ");
  assert.equal(await lines(page, "shortcode"), '[marabunta map="/map.json" relays="off" storage-key="ours"]');
  await page.locator("[name=mode]").selectOption("replay");
  await enter(page, "src", "/final.json");
  assert.deepEqual(await movesOf(await gameIn(page)), MOVES);
  assert.match(await lines(page, "iframe"), /\?mode=replay&amp;src=%2Ffinal.json&amp;storage-key=ours"/);
  await page.locator("[name=mode]").selectOption("puzzle");
  assert.equal(await lines(page, "shortcode"), '[marabunta mode="puzzle" storage-key="ours"]');
});

test("addresses that will not work are foreseen", () => {
  const folder = new URL("https://club.example/marabunta/");
  const foreseen = {
    "/games/final.json": undefined,
    "https://club.example/final.json": undefined,
    "final.json": "file.partial",
    "C:\\games\\final.json": "file.disk",
    "http://club.example/final.json": "file.insecure",
    "https://drive.google.com/file/d/1/view": "file.sharingPage",
    "https://files.example/final.json": "file.foreign",
  };
  for (const [typed, key] of Object.entries(foreseen)) assert.equal(fileWarning(typed, folder)?.key, key, typed);
  const attributes = [["src", "https://files.example/final.json"]];
  assert.deepEqual(wayWarnings("iframe", { attributes }, folder), ["warn.frameLanguage", "warn.frameFile"]);
  assert.deepEqual(wayWarnings("element", { attributes }, new URL("http://club.example/")), ["warn.insecure"]);
});

test("a wrong address and unreadable colours are pointed out", async (t) => {
  const { page } = await visit(t, `${(await clubSite(t)).url}snippet.html`);
  await page.locator("[name=folder]").fill("my site");
  await page.getByText("That is not a web address").waitFor();
  assert.equal(await lines(page, "element"), "");
  await page.locator("[name=ink]").fill("#eeeeee");
  assert.match(await page.locator("#contrast").innerText(), /: Text\.$/);
});

for (const [locale, width, title] of [
  ["en-GB", 1280, /your site/],
  ["pl-PL", 360, /swojej stronie/],
]) {
  test(`in ${locale} at ${width} px it has no axe violation and no sideways scrolling`, async (t) => {
    const { page } = await visit(t, `${(await clubSite(t)).url}snippet.html`, {
      locale,
      viewport: { width, height: 800 },
    });
    await gameIn(page);
    assert.match(await page.title(), title);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test("the folder's address is read as people type it", () => {
  for (const typed of [
    " club.example/ants ",
    "HTTPS://Club.Example/ants/",
    "https://club.example/ants/index.html?lang=pl#g",
    "club.example/ants/marabunta.js",
  ]) {
    assert.equal(folderAddress(typed), "https://club.example/ants/");
  }
  assert.equal(folderAddress("http://club.example:8080"), "http://club.example:8080/");
  for (const typed of ["marabunta/", "marabunta", "./marabunta/index.html"])
    assert.equal(folderAddress(typed), "/marabunta/");
  assert.equal(folderAddress('/my "ants"'), "/my%20%22ants%22/");
  for (const typed of [
    "",
    "my site",
    "javascript:alert(1)",
    "C:\\site\\marabunta",
    "ftp://club.example/",
    "../marabunta/",
  ])
    assert.equal(folderAddress(typed), null);
});

test("every ready-made theme is readable", () => {
  assert.deepEqual(Object.values(THEMES).flatMap(hardToRead), []);
});
