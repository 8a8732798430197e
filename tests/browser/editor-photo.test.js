// Tracing a photo, under a policy that blocks blob: and data: images.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { gridOf, landOf } from "../../www/features/editor/grid.js";
import { RADIUS, centre, hexagon } from "../../www/table/hex.js";
import { editorSuite, trimmed } from "./support/editor.js";

const suite = editorSuite({ pixels: true });
const board = JSON.parse(await readFile(new URL("../../layouts/map-basic.json", import.meta.url), "utf8"));
const land = landOf(gridOf(board));
/** Paler than ours, as the printed board's are said to be. */
const PRINT = {
  blue: "#a9cfe6",
  green: "#b5d39a",
  orange: "#efb98a",
  pink: "#ecbccb",
  slate: "#b4b8bf",
  yellow: "#f0e2a0",
};

/** A JPEG of the board on a wooden table, askew, at a slant and half in shadow; and where each cell's middle is in it. */
async function takePhotograph() {
  const page = await suite.browser.newPage({ viewport: { width: 1200, height: 900 } });
  const cells = land.map((cell) => {
    const { x, y } = centre(cell);
    const icon = `<circle id="${cell.name}" cx="${x}" cy="${y}" r="${cell.icon ? 13 : 0.1}" fill="${cell.icon === "crate" ? "green" : "white"}"/>`;
    return `<path d="${hexagon(RADIUS, { x, y })}" fill="${PRINT[cell.region]}" stroke="#555"/>${icon}`;
  });
  await page.setContent(`<body style="margin:0;overflow:hidden;background:repeating-linear-gradient(80deg,#7a5230 0 30px,#8d6239 50px)">
    <svg viewBox="-40 -40 500 480" style="margin:20px 180px;width:840px;transform:perspective(1400px) rotateX(24deg) rotateY(-8deg) rotate(11deg)">${cells.join("")}</svg>
    <div style="position:fixed;inset:0;background:linear-gradient(115deg,#fd91 20%,#0001 45%,#0016 75%)"></div>`);
  const middles = await page.$$eval("circle", (icons) =>
    icons.map((icon) => {
      const { x, y, width, height } = icon.getBoundingClientRect();
      return [icon.id, { x: x + width / 2, y: y + height / 2 }];
    }),
  );
  const jpeg = await page.screenshot({ type: "jpeg", quality: 50 });
  await page.close();
  return { jpeg, middles: Object.fromEntries(middles) };
}

let taken;
const photograph = () => (taken ??= takePhotograph());

/** Where a point of the photo is on the screen. */
const onScreen = (editor, point) =>
  editor.find("canvas").evaluate((canvas, point) => {
    const { x, y, w } = new DOMMatrix(canvas.style.transform).transformPoint(point);
    const { left, top } = canvas.parentElement.getBoundingClientRect();
    return { x: left + x / w, y: top + y / w };
  }, point);

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test("a whole board is copied from a slanted photo with four pins, six fills and its icons", async (t) => {
  const [editor, { jpeg, middles }] = await Promise.all([suite.open(t), photograph()]);
  await editor.tap("start");
  const asked = suite.server.requests.length;
  await editor.give("board.jpg", jpeg, "start-photo");
  await editor.says(/Line the photo up/);

  await editor.tap("pin");
  const pin = async (cell, spot = cell) => editor.drag(await onScreen(editor, middles[cell]), `spot=${spot}`);
  for (const cell of ["d1", "g11", "a7"]) await pin(cell);
  await pin("j5", "k5");
  // Here Undo takes back the wrong pin, and leaves the map alone.
  await editor.tap("undo");
  assert.deepEqual(await editor.rows(), []);
  await pin("j5");
  await editor.page.mouse.wheel(0, 100);
  await editor.says(/The pins hold the photo/);
  for (const cell of ["g1", "e5", "d11"])
    assert.ok(apart(await onScreen(editor, middles[cell]), await editor.middle(`spot=${cell}`)) < 3, cell);

  await editor.tap("tab-paint");
  for (const region of Object.keys(PRINT))
    await editor.tap(`brush-${region}`, `spot=${land.find((cell) => cell.region === region).name}`);
  if (process.env.SCREENSHOTS) await editor.page.screenshot({ path: "test-results/editor-photo.png" });
  for (const icon of ["cupcake", "crate"])
    await editor.tap(`brush-${icon}`, ...land.filter((cell) => cell.icon === icon).map(({ name }) => `spot=${name}`));
  assert.deepEqual(await editor.rows(), trimmed(board.rows));

  assert.deepEqual(suite.server.requests.slice(asked), [], "the photo is not sent");
  assert.ok((await editor.page.evaluate(() => JSON.stringify(localStorage).length)) < 2000, "nor stored");
});

test("a photo is moved, scaled and turned by drag, pinch, buttons and keys; what is no picture is refused", async (t) => {
  const [editor, { jpeg }] = await Promise.all([suite.open(t), photograph()]);
  await editor.give("notes.jpg", "not a picture", "tab-photo", "photo");
  await editor.says(/cannot read notes\.jpg/);
  await editor.give("board.jpg", jpeg, "photo");
  await editor.says(/Line the photo up/);
  assert.deepEqual(await editor.rows(), [], "the opening map makes way");

  const pose = async () => {
    const [a, b] = [await onScreen(editor, { x: 0, y: 0 }), await onScreen(editor, { x: 1000, y: 0 })];
    return { ...a, size: apart(a, b), turn: Math.round((Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI) };
  };
  const first = await pose();
  await editor.drag({ x: 300, y: 300 }, { x: 340, y: 280 });
  const dragged = await pose();
  assert.deepEqual([dragged.x - first.x, dragged.y - first.y].map(Math.round), [40, -20]);

  const touch = await editor.page.context().newCDPSession(editor.page);
  const fingers = (type, ...points) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await fingers("touchStart", [300, 300], [400, 300]);
  await fingers("touchMove", [300, 300], [300, 500]);
  await fingers("touchEnd");
  const pinched = await pose();
  assert.deepEqual([Math.round((100 * pinched.size) / first.size), pinched.turn], [200, 90]);

  await editor.tap("photo-zoomOut", "photo-turnLeft");
  const nudged = await pose();
  assert.ok(nudged.size < pinched.size && nudged.turn === 89);
  await editor.find("photo-left").press("ArrowDown");
  assert.ok((await pose()).y > nudged.y + 2);
  assert.deepEqual(await editor.rows(), [], "lining up paints nothing");

  const lined = await pose();
  await editor.keys("Escape");
  await editor.enter();
  assert.deepEqual(await pose(), lined, "the photo waits for the editor to be opened again");
  await editor.tap("start", "start-blank");
  assert.equal(await editor.page.locator(".editor canvas").count(), 0, "a new map has no photo");
  await editor.tap("undo", "tab-photo");
  assert.deepEqual(await pose(), lined);
  await editor.tap("photo");
  assert.equal(await editor.page.locator(".editor canvas").count(), 0);
});
