// The checkout's modules, joined for the tests: a page that fetches a hundred files costs several times as much to open.
// tests/package/outside/targets.test.js plays them as they are written.
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { CHECKOUT } from "./server.js";

const inPlace = {
  name: "in place",
  setup(build) {
    build.onResolve({ filter: /\/pkg\// }, ({ path }) => ({ path: path.replace(/^[./]+/, "/"), external: true }));
    // Each module keeps its own address, so that styles, the Worker and the engine are fetched from the checkout.
    build.onLoad({ filter: /\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll(
        "import.meta.url",
        `new URL("/${relative(CHECKOUT, path)}", import.meta.url).href`,
      ),
    }));
  },
};

/** Routes for `serve`, in place of the element's two scripts. Only with `onDemand` is anything left to be fetched later. */
export async function bundledRoutes({ onDemand = false } = {}) {
  const { outputFiles } = await build({
    entryPoints: ["page.js", "marabunta.js"].map((name) => join(CHECKOUT, "www", name)),
    outdir: "/www",
    bundle: true,
    splitting: onDemand,
    format: "esm",
    write: false,
    tsconfigRaw: {},
    plugins: [inPlace],
  });
  return Object.fromEntries(outputFiles.map(({ path, contents }) => [path, contents]));
}
