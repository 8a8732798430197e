// Puts the libraries of online play and the typeface into the folder given, beside the engine. Run by scripts/build.
import { mkdir, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { bundleWhole } from "./bundle.js";
import { writeTypeface } from "./typeface.js";

const SOURCE = "www/net/libraries.js";
const pkg = process.argv[2] ?? "pkg";

await mkdir(pkg, { recursive: true });
await writeFile(join(pkg, "libraries.js"), await bundleWhole(SOURCE));
await writeFile(join(pkg, "libraries.d.ts"), `export * from "${relative(pkg, SOURCE)}";\n`);
await writeTypeface(pkg);
