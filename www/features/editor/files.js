// Layout files on the player's device.

import { download } from "../../ui/dom.js";

/** Which reader a text is meant for, if its keys tell. @param {string} text */
export function kindOf(text) {
  if (/"rows"\s*:/i.test(text)) return "map";
  return /"(anthills|cupcakePoints|crateGroups)"\s*:/i.test(text) ? "sheet" : null;
}

/** @param {string} name @param {string} text */
export const exportText = (name, text) => download(name, new Blob([text], { type: "application/json" }));

/** Offers a layout's file, set out to be edited by hand, and gives the file's name. @param {string} kind @param {{ name: string }} file */
export function exportLayout(kind, file) {
  const words = file.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = `${[kind, ...words].join("-").slice(0, 60)}.json`;
  exportText(name, `${JSON.stringify(file, null, 2)}\n`);
  return name;
}
