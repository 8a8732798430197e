// Online play as people and scripts meet it, on plain http, through the relay of scripts/play.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { startRelay } from "../../scripts/relay/server.js";
import { act } from "./support/actions.js";
import { until } from "./support/browsers.js";
import { STRICT_POLICY } from "./support/server.js";
import { SMALL, downloaded, play, record, recordOf, setRecord, stage } from "./support/stage.js";
import { gameIn, movesOf } from "./support/table.js";

const { server, open } = await stage();
const site = server.url.replace("127.0.0.1", "club.test");
const relay = await startRelay({ origins: [new URL(site).origin] });
after(relay.close);
const address = relay.url.replace("127.0.0.1", "club.test");
Object.assign(server.options, { relays: [address], csp: `${STRICT_POLICY}; connect-src 'self' ${address}` });
const frozen = (name) => new URL(`../frozen/${name}`, import.meta.url);

/** A device of its own at an address, with a list of the sockets that it opens. */
async function device(t, url = site, options = {}) {
  const { page } = await open(t, { path: null, start: false, ...options });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await page.goto(url);
  const game = await gameIn(page);
  return {
    page,
    game,
    sockets,
    /** Waits until an action is on show, and taps it. */
    async press(name) {
      await game.locator(`[data-action="${name}"]`).last().waitFor();
      await act(game, name);
    },
    link: (name) => game.locator(`textarea[name="${name}"]`).inputValue(),
    is: (state) => game.locator(`[data-online="${state}"]`).waitFor(),
    says: (text) => game.getByText(text).filter({ visible: true }).first().waitFor(),
    call: (name, ...given) => game.evaluate((element, [name, given]) => element[name](...given), [name, given]),
    /** Closes the game, and clears what the browser has stored. */
    async wipe() {
      await page.goto(`${site}relays.json`);
      await page.evaluate(() => localStorage.clear());
    },
    seat: () => game.evaluate((element) => element.seat),
  };
}

/** A host and a guest in one game, in which the host is red and starts. */
async function pair(t, wishes) {
  const [host, guest] = await Promise.all([device(t), device(t)]);
  const setup = { ...SMALL, names: { red: "Ola" } };
  const links = await host.call("invite", { seat: "red", setup, ...wishes });
  assert.equal(await guest.call("join", links.play, { name: "Tomek" }), "blue");
  return { host, guest, links };
}

test("a friend is invited and joins by taps, nothing is contacted before that, and a rematch needs no link", async (t) => {
  const host = await device(t);
  assert.equal(await host.page.evaluate(() => isSecureContext), false);
  await host.press("play");
  await host.press("friend");
  await host.says(new URL(address).host);
  await host.game.locator('[name="name"]').fill("<i>Host</i>");
  await host.game.locator('[name="seat"][value="red"]').check();
  assert.deepEqual(host.sockets, []);
  await host.game.getByText("Details", { exact: true }).click();
  await host.press("check");
  await host.game.locator('[data-ok="true"]').waitFor();
  await host.press("create");
  await host.game.locator(".qr").waitFor();
  const link = await host.link("play");
  assert.match(link, /#o=[0-9a-z]+$/);

  const guest = await device(t, link.slice(0, -9));
  await guest.says("It is cut short");
  await guest.page.goto(`${link.replace("#o=", "#o%3D")}%29?utm_source=chat`);
  await guest.says("<i>Host</i>");
  await guest.says("you become your own opponent");
  await guest.game.locator('[name="name"]').fill("Guest");
  assert.deepEqual(guest.sockets, []);
  await guest.press("join");
  await Promise.all([
    host.is("yourMove"),
    guest.is("waiting"),
    host.game.locator(".shade").waitFor({ state: "hidden" }),
  ]);
  assert.deepEqual([await host.seat(), await guest.seat(), guest.page.url().includes("#")], ["red", "blue", false]);
  await until(async () => (await host.page.title()) === "● Your move · Marabunta");

  await host.page.evaluate(() => {
    document.title = "(1) ● Twój ruch · Marabunta";
    navigator.share = async (shared) => void (window.shared = shared);
  });
  await guest.page.evaluate(() => {
    const fixed = (value) => ({ value, configurable: true });
    Object.defineProperty(window, "isSecureContext", fixed(true));
    Object.defineProperty(document, "hidden", fixed(true));
    window.Notification = function (_, { body }) {
      window.notified = body;
    };
    Notification.requestPermission = async () => (Notification.permission = "granted");
  });
  await guest.press("online");
  await guest.press("notify");
  await guest.says("Stop notifying me");
  await guest.press("dismiss");
  await play(host.game, "roll", "split blue");
  await Promise.all([host.is("sent"), guest.is("yourMove")]);
  assert.match(await guest.page.evaluate(() => window.notified), /your move in your game with .<i>Host/);
  await until(async () => (await host.page.title()) === "(1) Marabunta");
  await host.press("remind");
  assert.equal(await host.page.evaluate(() => window.shared.url), link);
  await until(async () => (await movesOf(guest.game)).length === 2);
  await play(guest.game, "take tile");
  await guest.page.reload();
  await guest.is("yourMove");
  assert.deepEqual([await guest.seat(), (await movesOf(guest.game)).at(-1)], ["blue", "take tile"]);
  await host.press("undo");
  await host.says("A sent turn is final");

  const setRelays = (value) => host.game.evaluate((element, value) => element.setAttribute("relays", value), value);
  await setRelays("off");
  await host.says("turns travel only as links");
  await setRelays("");

  await act(guest.game, "resign", "resign-blue");
  await host.is("over");
  await until(async () => (await recordOf(host.game)) === (await recordOf(guest.game)));
  await act(guest.game, "log", "replay");
  await host.press("rematch");
  await guest.game.locator(".notice", { hasText: "offers a rematch" }).waitFor();
  await guest.press("close");
  await guest.game.locator(".note", { hasText: "offers a rematch" }).waitFor();
  await guest.press("rematch");
  await guest.game.locator(".notice", { hasText: "offers a rematch" }).waitFor({ state: "hidden" });
  await Promise.all([guest.is("yourMove"), host.is("waiting")]);
  assert.deepEqual([await host.seat(), await guest.seat()], ["blue", "red"]);
});

test("games are followed from the moment that the page opens, under one badge, and Export all keeps the seats", async (t) => {
  const { host, guest, links } = await pair(t);
  const late = await device(t);
  assert.deepEqual([await late.call("join", links.watch), await late.call("join", links.play)], [null, null]);
  const refusal = (element, link) => element.join(link).catch(({ code, reason }) => [code, reason]);
  assert.deepEqual(await late.game.evaluate(refusal, links.play.slice(0, -9)), ["badRecord", "linkCut"]);

  const second = await guest.call("invite", { seat: "red", setup: SMALL });
  await setRecord(guest.game, record([], SMALL));
  await play(guest.game, "roll");
  await guest.page.goto("about:blank");
  await play(host.game, "roll", "split blue");
  // Whoever watches can comment on the game, to make a report of it.
  await until(async () => (await movesOf(late.game)).length === 2);
  await act(late.game, "log", "replay", "comment");
  await late.game.locator(".report-form").waitFor();
  const joined = late.call("join", second.play);
  await guest.page.goto(site);
  assert.equal(await joined, "blue");
  await guest.game.locator('[data-badge="2"]').waitFor();
  assert.deepEqual([await guest.seat(), guest.sockets.length], [null, 2]);
  const seats = [];
  for (const left of [1, 1]) {
    await act(guest.game, "next-game");
    await guest.game.locator(`[data-badge="${left}"]`).waitFor();
    seats.push(await until(async () => !seats.includes(await guest.seat()) && guest.seat()));
  }

  await act(guest.game, "home", "saved", "tools");
  const exported = await downloaded(guest.page, () => guest.press("export-all"));
  const { secret, ticket } = JSON.parse(exported).seats[0];
  for (const hidden of [secret, ticket.read, ticket.claim]) assert.ok(!(await recordOf(guest.game)).includes(hidden));
  await guest.wipe();
  await guest.page.goto(site);
  await gameIn(guest.page);
  await setRecord(guest.game, await recordOf(host.game));
  await guest.says("your seat is not in this browser");
  await act(guest.game, "home", "more", "saved");
  const file = { name: "all.json", mimeType: "application/json", buffer: Buffer.from(exported) };
  await guest.game.locator('input[type="file"]').setInputFiles(file);
  await guest.game.getByRole("button", { name: /Ola/ }).first().click();
  await until(async () => (await guest.seat()) === "blue");
  await play(guest.game, "take tile", "end");
  await host.is("yourMove");
});

test("a lost seat comes back by the opponent's tap, and a clock runs only on a turn that is seen", async (t) => {
  const { host, guest, links } = await pair(t, { clock: { minutes: 10 } });
  for (const { game } of [host, guest]) await game.locator('[data-clock="red"][data-running]').waitFor();
  await guest.wipe();
  await play(host.game, "roll", "split blue");
  await host.says("has not seen your move yet");
  assert.equal(await host.game.locator("[data-running]").count(), 0);

  await guest.page.goto(links.play);
  await guest.press("join");
  await guest.press("mySeat");
  await guest.press("seat-blue");
  await host.press("answer");
  const [code] = /\d{4}/.exec(await host.game.locator(".panel-body").textContent());
  await guest.says(code);
  await host.press("confirm");
  for (const { game } of [host, guest]) await game.locator('[data-clock="blue"][data-running]').waitFor();

  // The host has walked away from a screen that is still on.
  await host.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 3_600_000;
  });
  await play(guest.game, "take tile", "end");
  await host.says("Your clock starts when");
  await guest.says("has not seen your move yet");
  assert.equal(await host.game.locator("[data-running]").count(), 0);
  await host.press("start-clock");
  for (const { game } of [host, guest]) await game.locator('[data-clock="red"][data-running]').waitFor();
});

test("with no relay in reach turns go as links, and a seat that cannot be stored has its private link", async (t) => {
  // The relay turns away a path that it does not have.
  const nowhere = `${address}-gone`;
  server.options.relays = [nowhere];
  t.after(() => (server.options.relays = [address]));
  const host = await device(t, site, { noisy: true });
  const { play: link } = await host.call("invite", { seat: "red", setup: SMALL });
  await host.says("Nobody can join yet");
  function full() {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  }
  const guest = await device(t, link, { noisy: true, before: full });
  await guest.says("cannot keep your seat");
  await guest.press("join");
  await guest.says("Save this private link");
  await guest.page.keyboard.press("Escape");
  await guest.is("unsent");
  await guest.press("asLink");
  await host.page.evaluate((link) => void (location.hash = new URL(link).hash), await guest.link("turn"));
  await host.is("yourMove");
  await play(host.game, "roll", "split blue");
  await host.says("Not sent yet");
  await host.press("asLink");
  await guest.game.locator('[name="link"]').fill(await host.link("turn"));
  await guest.press("open-link");

  const moved = await device(t, await guest.link("seat"), { noisy: true });
  await moved.page.reload();
  await moved.press("join");
  await until(async () => (await moved.seat()) === "blue");
  assert.deepEqual([await recordOf(moved.game), moved.page.url().includes("#")], [await recordOf(host.game), false]);
});

test("deleting the only invitation forgets its keys and ends the contact, and a stored Export all brings its seat", async (t) => {
  const { page, game, call, press, seat, sockets, is } = await device(t);
  await call("invite", { setup: SMALL });
  await is("inviting");
  await act(game, "dismiss", "home", "saved", "tools");
  await press("select");
  await game.locator('.list-row [type="checkbox"]').check();
  await act(game, "delete", "really-delete");
  await page.reload();
  await gameIn(page);
  const keys = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("online")));
  assert.deepEqual([keys, sockets.length], [[], 1]);

  await game.evaluate((element) => element.setAttribute("relays", "off"));
  await act(game, "more", "saved");
  await game.locator('input[type="file"]').setInputFiles(fileURLToPath(frozen("backup-seats-1.json")));
  await game.getByRole("button", { name: /Ola/ }).first().click();
  await is("yourMove");
  const { moves } = JSON.parse(readFileSync(frozen("online-2.json"))).handedOver;
  assert.deepEqual([await seat(), await movesOf(game)], ["blue", moves]);
});

test("a game stored by the first release of online play resumes, and relays=off contacts nothing", async (t) => {
  const { stored, moves } = JSON.parse(readFileSync(frozen("online-1.json")));
  const before = (stored) =>
    localStorage.length || Object.entries(stored).forEach((entry) => localStorage.setItem(...entry));
  const { game, seat, sockets, is } = await device(t, `${site}?relays=off&storage-key=frozen`, {
    before,
    argument: stored,
  });
  await is("unsent");
  assert.deepEqual([await seat(), await movesOf(game), sockets], ["blue", moves, []]);
  assert.equal(await game.evaluate((element) => element.invite().catch(({ reason }) => reason)), "onlineOff");
});
