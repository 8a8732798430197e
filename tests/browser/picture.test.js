// Save a picture, which has a painter of its own, against the table as the browser draws it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { act } from "./support/actions.js";
import { downloaded, playedUntil, setRecord, stage } from "./support/stage.js";

const { open } = await stage({ pixels: true });
/** The size at which the picture's table is laid out. */
const SIZE = [1200, 740];

/** Runs in the page: two pictures are cut into squares, and this gives those outside the tray whose colours differ. */
async function unlikeSquares({ shadowRoot }, pictures) {
  const SIDE = 20;
  const [columns, rows] = [innerWidth / SIDE, innerHeight / SIDE];
  const squaresOf = async (base64) => {
    const file = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    const small = await createImageBitmap(file, { resizeWidth: columns, resizeHeight: rows, resizeQuality: "high" });
    const canvas = new OffscreenCanvas(columns, rows).getContext("2d");
    canvas.drawImage(small, 0, 0);
    return canvas.getImageData(0, 0, columns, rows).data;
  };
  const [shown, saved] = await Promise.all(pictures.map(squaresOf));
  const tray = shadowRoot.querySelector(".tray").getBoundingClientRect();
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: (index % columns) * SIDE,
    y: Math.floor(index / columns) * SIDE,
    by: Math.max(...[0, 1, 2].map((colour) => Math.abs(shown[index * 4 + colour] - saved[index * 4 + colour]))),
  })).filter(({ x, y, by }) => by > 40 && !(x + SIDE > tray.left && y + SIDE > tray.top));
}

test("the saved picture has the colours of the table on the screen, square by square", async (t) => {
  const { page, game } = await open(t, { size: SIZE, path: "?marabunta-region-pink=violet" });
  const names = { red: "Żaneta", blue: "Max" };
  await setRecord(
    game,
    playedUntil(({ round, phase }) => round === 6 && phase === "roll", { names }),
  );
  const shown = (await page.screenshot()).toString("base64");
  await act(game, "share");
  await game.locator("[data-panel=share]").waitFor();
  const saved = await downloaded(page, () => act(game, "picture"), "base64");
  assert.deepEqual(await game.evaluate(unlikeSquares, [shown, saved]), []);
});
