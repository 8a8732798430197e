// Games as files.

import { download } from "../ui/dom.js";

/** @param {string} extension */
export const fileName = (extension) =>
  `marabunta-${new Date().toISOString().slice(0, 16).replace(/[T:]/g, "-")}.${extension}`;

/** @param {string} record */
export const exportRecord = (record) => download(fileName("json"), new Blob([record], { type: "application/json" }));

/**
 * Exports a save that cannot be opened: its record if that can be found, and otherwise all of it.
 * @param {string} text
 */
export function exportDamaged(text) {
  try {
    const record = JSON.parse(JSON.parse(text).record);
    delete record.setup.seed;
    exportRecord(JSON.stringify(record));
  } catch {
    exportRecord(text);
  }
}
