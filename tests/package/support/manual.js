import { readFileSync } from "node:fs";

const MANUAL = readFileSync(new URL("../../../docs/club.md", import.meta.url), "utf8");

/** The code blocks of docs/club.md that are marked with `language`. */
export const snippetsOf = (language) =>
  [...MANUAL.matchAll(/^ *```(\w+)\n([^]*?)\n *```$/gm)]
    .filter((block) => block[1] === language)
    .map((block) => block[2].trim());
