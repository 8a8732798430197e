// A static server on a free loopback port, which can misbehave as real hosts do.
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fileAnswer, NOT_FOUND, TYPES } from "../../../scripts/lib/static.js";

export const CHECKOUT = fileURLToPath(new URL("../../../", import.meta.url));
export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export const DIST = join(CHECKOUT, "dist");
/** The name of the folder in dist/ that holds all but its pages. */
export const release = () => readdirSync(DIST).find((name) => !name.includes("."));

/** Serves dist/ under the strict policy. Its service worker is left empty, since storing a release is costly. */
export function serveDist({ routes = {}, ...options } = {}) {
  routes["/sw.js"] ??= "";
  return serve({ root: DIST, csp: STRICT_POLICY, routes, ...options });
}

/**
 * Options, all of which can be changed later through `server.options`:
 * - `root`: the folder served, the checkout by default; `base`: the path it sits under, such as "/games/ants/".
 * - `mounts`: more folders, by path: `{ "/pkg/": folder }`.
 * - `headers`: added to every answer; `csp` and `cors` are short for the two usual ones.
 * - `types`: MIME types by extension: `{ ".wasm": "application/octet-stream" }`.
 * - `relays`: what relays.json lists; none by default.
 * - `routes`: answers by whole path. Each is a body (typed by the path's extension, else HTML),
 *   `{ status, type, headers, body }`, or a function of the request that gives one of those, or nothing for the file.
 *
 * Gives `{ url, origin, port, requests, options, close }`; `url` ends with `base`, and `requests` lists the paths asked for.
 */
export async function serve(given = {}) {
  const options = { root: CHECKOUT, base: "/", mounts: {}, headers: {}, types: {}, routes: {}, ...given };
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    requests.push(path);
    const { status, headers, body } = await answer(options, path, request);
    response.writeHead(status, {
      ...(options.csp && { "Content-Security-Policy": options.csp }),
      ...(options.cors && { "Access-Control-Allow-Origin": "*" }),
      ...options.headers,
      ...headers,
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const origin = `http://127.0.0.1:${port}`;
  const close = () =>
    new Promise((done) => {
      server.close(() => done());
      server.closeAllConnections();
    });
  return { url: origin + options.base, origin, port, requests, options, close };
}

async function answer({ root, base, mounts, types, routes, relays = [] }, path, request) {
  const route = typeof routes[path] === "function" ? await routes[path](request) : routes[path];
  if (route !== undefined) {
    const whole = typeof route === "string" || route instanceof Uint8Array ? { body: route } : route;
    const { status = 200, type = TYPES[extname(path)] ?? TYPES[".html"], headers, body = "" } = whole;
    return { status, headers: { "Content-Type": type, ...headers }, body };
  }
  // The list that ships names public relays.
  if (path.endsWith("/relays.json")) return { status: 200, headers: {}, body: JSON.stringify(relays) };
  // Browsers ask for it unbidden, and a 404 would show among the page's errors.
  if (path === "/favicon.ico") return { status: 204, headers: {}, body: "" };
  const mount = [...Object.entries(mounts), [base, root]].find(([prefix]) => path.startsWith(prefix));
  return mount ? fileAnswer(mount[1], path.slice(mount[0].length), { ...TYPES, ...types }) : NOT_FOUND;
}

/** A port that was free a moment ago, for a program that cannot pick its own. */
export async function freePort() {
  const server = await serve();
  await server.close();
  return server.port;
}
