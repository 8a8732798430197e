// Every scene in scenes/, at five sizes and in each language. A scene has these keys:
//   record, attributes, hash, stored, routes   what the element starts with; `routes` are files on the server
//   steps           actions by name, selectors, or functions that get { page, game, press }
//   shows           a selector to wait for
//   cell            the least width of a cell, if it may be less than usual; 0 where there is no map
//   except, logs    a selector of what may be cut or covered, and a pattern of the errors that may be logged
//   keepsLanguage   true if the screen must be opened anew for each language
// scripts/gallery sets GALLERY, to the words that choose the scenes, and then gets contact sheets too.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { languages } from "../../www/text/index.js";
import { writeSheet } from "./support/contact-sheet.js";
import { openStudio } from "./support/studio.js";

/** Each with the least width of a cell of the map. */
const SIZES = [
  { width: 360, height: 640, cell: 32 },
  { width: 844, height: 390, cell: 24 },
  { width: 768, height: 1024, cell: 44 },
  { width: 1024, height: 768, cell: 44 },
  { width: 1366, height: 650, cell: 40 },
];

const pixels = process.env.GALLERY !== undefined;
const wanted = new RegExp(process.env.GALLERY?.trim().replace(/\s+/g, "|") ?? "");
const studio = await openStudio({ pixels });
const { page } = studio;

async function view(scene, lang, { width, height, cell }) {
  await studio.settle();
  const limits = { cell: Math.min(cell, scene.cell ?? cell), except: scene.except };
  const faults = await page.evaluate((limits) => window.look.faults(limits), limits);
  const picture = pixels && (await page.screenshot({ type: "jpeg", quality: 85 }));
  return { label: `${lang} ${width} × ${height}`, lang, width, faults, picture };
}

/** A new size costs five times as much as another language, so the languages take turns at each size. */
async function viewsIn(scene, langs) {
  const views = [];
  const sizes = page.viewportSize().width === SIZES[0].width ? SIZES : SIZES.toReversed();
  await studio.setUp(scene, langs[0]);
  for (const [step, size] of sizes.entries()) {
    await page.setViewportSize(size);
    for (const lang of step % 2 ? langs.toReversed() : langs) {
      await studio.speak(lang);
      views.push(await view(scene, lang, size));
    }
  }
  return views;
}

async function viewsOf(scene) {
  const views = [];
  const all = Object.keys(languages);
  for (const langs of scene.keepsLanguage ? all.map((lang) => [lang]) : [all])
    views.push(...(await viewsIn(scene, langs)));
  const place = ({ width }) => SIZES.findIndex((size) => size.width === width);
  return views.sort((a, b) => a.lang.localeCompare(b.lang) || place(a) - place(b));
}

/** Each fault once, with the views that have it. */
function summary(views) {
  const faults = new Set(views.flatMap(({ faults }) => faults));
  const where = (fault) => views.filter(({ faults }) => faults.includes(fault)).map(({ label }) => label);
  return [...faults].map((fault) => `${fault} (${where(fault).join(", ")})`);
}

await page.setViewportSize(SIZES[0]);
const folder = new URL("scenes/", import.meta.url);
const files = await Promise.all(readdirSync(folder).map(async (file) => [file, await import(new URL(file, folder))]));
for (const [file, { default: scenes }] of files) {
  for (const [title, scene] of Object.entries(scenes)) {
    const name = `${file.replace(".js", "")}: ${title}`;
    if (!wanted.test(name)) continue;
    test(name, async () => {
      studio.errors.length = 0;
      const views = await viewsOf(scene);
      if (pixels) await writeSheet(studio.browser, name, views);
      const errors = studio.errors.filter((error) => !scene.logs?.test(error));
      const faults = [...errors, ...summary(views)];
      if (faults.length > 0) assert.fail(faults.join("\n"));
    });
  }
}
