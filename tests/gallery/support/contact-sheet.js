// A scene's pictures on one sheet, a row for each language, with what is wrong written under each.
import { mkdir, writeFile } from "node:fs/promises";

const FOLDER = "test-results/gallery";

const STYLE = `body { display: grid; grid-template-columns: repeat(5, max-content); gap: 10px; margin: 10px; font: 14px sans-serif }
figure { width: min-content; margin: 0 } img { display: block } li { color: #b00 } ul { margin: 0; padding: 0 0 0 1em }`;

/** A phone is shown at its true size, and larger screens at half of theirs. */
const figure = ({ picture, width, label, faults }) => `<figure>
  <img width="${width < 500 ? width : width / 2}" src="data:image/jpeg;base64,${picture.toString("base64")}">${label}
  <ul>${faults.map((fault) => `<li>${fault.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}`).join("")}</ul>
</figure>`;

export async function writeSheet(browser, name, views) {
  const page = await browser.newPage({ viewport: { width: 2400, height: 100 } });
  await page.setContent(`<!doctype html><style>${STYLE}</style>${views.map(figure).join("")}`);
  await mkdir(FOLDER, { recursive: true });
  await writeFile(`${FOLDER}/${name.replace(/\W+/g, "-")}.png`, await page.screenshot({ fullPage: true }));
  await page.close();
}
