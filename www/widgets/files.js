// Games as files.

import { readMeta } from "../play/meta.js";
import { parsed } from "../storage/store.js";
import { download } from "../ui/dom.js";

/** A name that tells one game's file from another's. @param {string} extension @param {string} [record] */
export function fileName(extension, record = "") {
  const { setup, moves, meta } = parsed(record) ?? {};
  const { date: written = "" } = readMeta(meta);
  const names = [setup?.names?.red, setup?.names?.blue].map(
    (name) => String(name ?? "").match(/[\p{L}\p{N}]{1,16}/u)?.[0],
  );
  const date = /^[\d-]{10}$/.test(written) ? written : new Date().toISOString().slice(0, 10);
  // The same two may play twice in a day, and stop at the same move.
  const mark = [...record].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 36 ** 5, 0);
  const parts = ["marabunta", date, ...names, moves && `${moves.length}`, mark && mark.toString(36)];
  return `${parts.filter(Boolean).join("-")}.${extension}`;
}

/** @param {string} record */
export const exportRecord = (record) =>
  download(fileName("json", record), new Blob([record], { type: "application/json" }));
