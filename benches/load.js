// How long a first visitor waits on a slow line, with nothing cached and a host that gzips.
// Usage: scripts/build && node benches/load.js [--files]
import { readFileSync, readdirSync, statSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../tests/browser/support/browsers.js";
import { DIST, serveDist } from "../tests/browser/support/server.js";

const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const VISITS = 5;

/** Runs in the page: notes when the title's first button has been painted, and when the element is ready. */
function timeLoading() {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const game = () => document.querySelector("marabunta-game");
  async function title() {
    while (!game()?.shadowRoot?.querySelector(".home button")) await frame();
    await frame();
    return performance.now();
  }
  async function ready() {
    await customElements.whenDefined("marabunta-game");
    await game().ready;
    return performance.now();
  }
  window.times = Promise.all([title(), ready()]);
}

/** Runs in the page. */
async function loaded() {
  const [title, ready] = await window.times;
  const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter(({ responseEnd }) => responseEnd < ready)
    .map(({ name, startTime, responseEnd, encodedBodySize }) => ({
      file: name.split("/").at(-1),
      asked: Math.round(startTime),
      came: Math.round(responseEnd),
      bytes: encodedBodySize,
    }));
  return { title, ready, files };
}

const names = readdirSync(DIST, { recursive: true }).filter((name) => statSync(join(DIST, name)).isFile());
const zipped = (name) => ({ headers: { "Content-Encoding": "gzip" }, body: gzipSync(readFileSync(join(DIST, name))) });
const server = await serveDist({ routes: Object.fromEntries(names.map((name) => [`/${name}`, zipped(name)])) });
const browser = await launchChromium();

async function visit(locale) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(timeLoading);
  await page.goto(`${server.url}index.html`);
  const times = await page.evaluate(loaded);
  await page.close();
  return times;
}

console.log(`${cpus()[0].model}, Chromium ${browser.version()}, 1.6 Mbit/s and 150 ms, the median of ${VISITS} visits`);
for (const locale of ["en", "pl"]) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await visit(locale));
  const median = (what) => (visits.map((each) => each[what]).sort((a, b) => a - b)[VISITS >> 1] / 1000).toFixed(2);
  const { files } = visits.at(-1);
  const kB = Math.round(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);
  console.log(
    `${locale}: the title at ${median("title")} s, ready at ${median("ready")} s, ${kB} kB in ${files.length} files`,
  );
  if (process.argv.includes("--files")) console.table(files);
}
await Promise.all([browser.close(), server.close()]);
