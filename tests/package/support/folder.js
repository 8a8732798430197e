import { readdirSync } from "node:fs";

/** Runs a folder's test files in this process, so that they share one browser. Each can be run alone too. */
export const runFolder = (folder) =>
  Promise.all(
    readdirSync(folder)
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => import(new URL(name, folder))),
  );
