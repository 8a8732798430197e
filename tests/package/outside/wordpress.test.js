// The plug-in's zip on a real WordPress, installed through the admin pages as its owner would.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startRelay } from "../../../scripts/relay/server.js";
import { act } from "../../browser/support/actions.js";
import { pasteNames, standings, typeScore } from "../../browser/support/league.js";
import { CHECKOUT } from "../../browser/support/server.js";
import { botMoves } from "../support/bot.js";
import { visit } from "../support/club.js";
import { gameIn, MOVES, movesOf, playsToTheEnd, recordAt, TAPPED, tapsACell } from "../support/game.js";
import { snippetsOf } from "../support/manual.js";
import { scratch } from "../support/outside.js";
import { installed, startWordPress } from "../support/wordpress.js";

const skip = !installed() && !process.env.CI && "NOT TESTED: WordPress is not installed";
const attributesOf = (game) =>
  game.evaluate((element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])));

test("the WordPress plug-in", { skip }, async (t) => {
  const site = await startWordPress(t);
  const { page: admin } = await visit(t, `${site.url}/wp-login.php`, { javaScriptEnabled: false });
  await admin.fill("#user_login", site.user);
  await admin.fill("#user_pass", site.password);
  await admin.click("#wp-submit");
  await admin.goto(`${site.url}/wp-admin/plugin-install.php?tab=upload`);
  await admin.setInputFiles("#pluginzip", join(CHECKOUT, "release/marabunta-wordpress.zip"));
  await admin.click("#install-plugin-submit");
  await admin.getByRole("link", { name: "Activate Plugin" }).click();
  await admin.getByText("Plugin activated").waitFor();

  const publish = (content) =>
    site.php(
      "echo get_permalink(wp_insert_post(['post_title' => 'Ants', 'post_content' => wp_slash($argv[1]), 'post_status' => 'publish']));",
      content,
    );

  await t.test("plays in a post, with the computer too", async (t) => {
    const { page, errors } = await visit(t, await publish('[marabunta opponent="easy"]'));
    const game = await gameIn(page);
    await botMoves(game);
    await playsToTheEnd(game);
    assert.deepEqual(errors, []);
    assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
  });

  await t.test("passes on every attribute, and an uploaded record", async (t) => {
    await admin.goto(`${site.url}/wp-admin/media-new.php?browser-uploader`);
    await admin.setInputFiles(
      "#async-upload",
      join(await scratch(t, { "final.json": recordAt(MOVES.length) }), "final.json"),
    );
    await admin.click("#html-upload");
    const src = await site.php("echo wp_get_attachment_url(get_posts(['post_type' => 'attachment'])[0]->ID);");
    const given = {
      id: "final",
      lang: "pl",
      map: "advanced",
      sheet: "advanced",
      "last-tile": "compulsory",
      opponent: "hard",
      src,
      mode: "replay",
      "storage-key": "off",
      relays: "wss://one.example wss://two.example",
    };
    const written = Object.entries(given).map(([name, value]) => `${name}="${value}"`);
    const { page } = await visit(
      t,
      await publish(`[marabunta ${written.join(" ")} height="600" marabunta-table=“#1d2b45”]`),
    );
    const game = await gameIn(page);
    assert.deepEqual(await attributesOf(game), { ...given, style: "--marabunta-table: #1d2b45; height: 600px" });
    assert.deepEqual(await movesOf(game), MOVES);
  });

  await t.test("shows an evening that was played by taps, from the line that the snippet page writes", async (t) => {
    const relay = await startRelay();
    t.after(relay.close);
    const folder = `${site.url}/wp-content/plugins/marabunta/game/`;
    const { page } = await visit(t, `${folder}index.html?relays=${relay.url}`, { serviceWorkers: "block" });
    const tablet = await gameIn(page);
    await pasteNames(tablet, "Ania\nOla\nMarek");
    await act(tablet, "start", "share", "make-links");
    await tablet.locator('[value="watcher"]').click();
    const snippet = await tablet.locator(".panel a").getAttribute("href");
    await page.keyboard.press("Escape");
    await act(tablet, "play-1");
    await tablet.evaluate((element) => element.play("resign blue"));
    await act(tablet, "league", "pair");
    await typeScore(tablet, "score-1", "2118");
    await act(tablet, "pair");
    await typeScore(tablet, "score-1", "2020");
    await tablet.locator(".league-podium").waitFor();

    const { page: blog, errors } = await visit(t, snippet, { serviceWorkers: "block" });
    await blog.locator("marabunta-game .league-podium").waitFor();
    await blog.goto(await publish(await blog.inputValue('[data-way="shortcode"] textarea')));
    const table = await gameIn(blog);
    await table.locator(".league-podium").waitFor();
    assert.deepEqual(await standings(table), await standings(tablet));
    await act(table, "round-back", "round-back", "table-1-1");
    await table.locator('.table [data-action="close"]').waitFor();
    assert.deepEqual([await movesOf(table), errors], [["resign blue"], []]);
  });

  await t.test("escapes values, and drops what is no attribute of the element", async () => {
    const shortcode = `[marabunta lang='"><b>x</b>' onclick="alert(1)" style="color:red" marabunta-ink="red;background:url(/x)" height="1px;top:0"]`;
    const [, tag] = /<marabunta-game([^>]*)>/.exec(await site.php("echo do_shortcode($argv[1]);", shortcode));
    assert.match(tag, /^ lang="&quot;&gt;&lt;b&gt;x&lt;\/b&gt;" storage-key="[\w-]+"$/);
  });

  await t.test("fills a Row and a Stack block, and names each mistyped setting", async (t) => {
    const group = (layout, shortcode) =>
      `<!-- wp:group {"layout":${JSON.stringify({ type: "flex", ...layout })}} --><div class="wp-block-group"><!-- wp:shortcode -->${shortcode}<!-- /wp:shortcode --></div><!-- /wp:group -->`;
    const mistyped =
      '[marabunta oponent="easy" colour="red" height="tall" marabunta-tabel="navy" marabunta-ink="#12" replay]';
    const { page } = await visit(
      t,
      await publish(group({ flexWrap: "nowrap" }, mistyped) + group({ orientation: "vertical" }, "[marabunta]")),
    );
    const games = [await gameIn(page, 0), await gameIn(page, 1)];
    for (const game of games) {
      const [own, room] = await game.evaluate((element) => [
        element.offsetWidth,
        element.closest(".wp-block-group").offsetWidth,
      ]);
      assert.ok(own === room && room > 500, `${own} of ${room} px`);
    }
    const said = await games[0].locator(".notices").textContent();
    for (const name of ["oponent", "colour", "tall", "marabunta-tabel", "#12", "replay"])
      assert.ok(said.includes(name), name);
  });

  await t.test("uses script modules where WordPress has them", async () => {
    // Debian's WordPress may be older than 6.5, which brought the function.
    const code = `if (!function_exists('wp_enqueue_script_module')) { function wp_enqueue_script_module($id, $src) { echo $src; } }
      do_shortcode('[marabunta]');
      if (function_exists('wp_script_modules')) wp_script_modules()->print_enqueued_script_modules();
      echo wp_script_is('marabunta') ? ' classic' : '';`;
    const said = await site.php(code);
    assert.ok(said.includes("/game/marabunta.js") && !said.includes("classic"), said);
  });

  await t.test("keeps each post's games apart, though all posts share one path", async (t) => {
    const [first, second] = [await publish("[marabunta]\n\n[marabunta]"), await publish("[marabunta]")];
    const { page } = await visit(t, first);
    await tapsACell(await gameIn(page, 1));
    await page.goto(second);
    assert.equal(await movesOf(await gameIn(page)), null);
    await page.goto(first);
    assert.equal(await movesOf(await gameIn(page, 0)), null);
    assert.equal((await movesOf(await gameIn(page, 1))).length, TAPPED + 1);
  });

  await t.test("takes the manual's shortcodes as written", async (t) => {
    const shortcodes = snippetsOf("text").filter((text) => text.startsWith("[marabunta"));
    const { page } = await visit(t, await publish(shortcodes.join("\n\n")));
    assert.ok(shortcodes.length > 0);
    for (const nth of shortcodes.keys()) await tapsACell(await gameIn(page, nth));
  });

  await t.test("adds nothing to a post without a game, and nothing to the log", async () => {
    assert.doesNotMatch(await (await fetch(await publish("No game today."))).text(), /marabunta\.js/);
    assert.doesNotMatch(existsSync(site.log) ? readFileSync(site.log, "utf8") : "", /plugins\/marabunta/);
  });
});
