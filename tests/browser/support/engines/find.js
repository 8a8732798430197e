// Where each browser engine is on this machine. scripts/test asks here too.
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const PATH = (process.env.PATH ?? "").split(delimiter);
const first = (...paths) => paths.flat().find((path) => path && existsSync(path));
export const onPath = (...names) => first(names.flatMap((name) => PATH.map((folder) => join(folder, name))));

export const chromiumPath = () =>
  first(
    process.env.MARABUNTA_CHROMIUM,
    onPath("chromium", "google-chrome", "google-chrome-stable", "chromium-browser"),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  );

/** Chromium without its own windows and toolbars, which opens a page for half the work. */
export const lightChromiumPath = () =>
  first(process.env.MARABUNTA_CHROMIUM, onPath("chromium-headless-shell"), chromiumPath());

export const firefoxPath = () =>
  first(
    process.env.MARABUNTA_FIREFOX,
    onPath("firefox-esr", "firefox"),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  );

export function miniBrowserPath() {
  const architectures = existsSync("/usr/lib")
    ? readdirSync("/usr/lib").filter((name) => name.includes("-linux-"))
    : [];
  const folders = ["/usr/libexec", "/usr/lib", ...architectures.map((name) => `/usr/lib/${name}`)];
  const versions = ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"];
  return first(folders.flatMap((folder) => versions.map((version) => join(folder, version, "MiniBrowser"))));
}

export function installed(engine) {
  if (engine === "webkit") return Boolean(onPath("WebKitWebDriver") && onPath("Xvfb") && miniBrowserPath());
  return Boolean({ chromium: chromiumPath, firefox: firefoxPath }[engine]());
}
