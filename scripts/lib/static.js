// Answers HTTP requests from a folder, for scripts/play and the tests.
import { readFile, stat } from "node:fs/promises";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** @typedef {{ status: number, headers: Record<string, string>, body: string | Uint8Array }} Answer */

/** @type {Answer} */
export const NOT_FOUND = { status: 404, headers: { "Content-Type": TYPES[".txt"] }, body: "Not found\n" };

/**
 * The file that a URL's path names under `root`. Nothing hidden and nothing above `root` is served.
 * @param {string} root
 * @param {string} path still percent-encoded
 * @param {Record<string, string>} [types] by extension
 * @returns {Promise<Answer>}
 */
export async function fileAnswer(root, path, types = TYPES) {
  try {
    const names = decodeURIComponent(path).split(/[/\\]/);
    if (names.some((name) => name.startsWith("."))) return NOT_FOUND;
    let file = join(root, ...names);
    if ((await stat(file)).isDirectory()) {
      // Without the slash, the page's relative addresses would point at the parent folder.
      if (names.at(-1) !== "") return { status: 301, headers: { Location: `./${path.split("/").at(-1)}/` }, body: "" };
      file = join(file, "index.html");
    }
    const type = types[extname(file)] ?? "application/octet-stream";
    return { status: 200, headers: { "Content-Type": type }, body: await readFile(file) };
  } catch {
    return NOT_FOUND;
  }
}
