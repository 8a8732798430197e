// Reads the form: the attributes that it stands for, and what is wrong with them.
import { CHOICES, field } from "./controls.js";
import { relayWarning } from "./relays.js";
import { fileWarning, leagueSource } from "./warnings.js";

/** The fields that each kind of embedding has, beside those that all have. @type {Record<string, string[]>} */
const FIELDS = { play: ["opponent", "map", "sheet", "relays"], replay: ["src"], puzzle: [], league: ["league"] };
const FILE_FIELDS = { src: "src", map: "map-file", sheet: "sheet-file" };

/** @param {URL} folder */
export function readChoices(folder) {
  /** @type {[string, string][]} */
  const attributes = [];
  /** The key of a warning, by the field that it is about. @type {Record<string, string>} */
  const warnings = {};
  const shown = ["mode", "lang", ...FIELDS[field("mode").value]];
  let complete = true;
  for (const name of [...shown]) {
    let value = field(name).value.trim().replace(/\s+/g, " ");
    if (name === "league") {
      const { src, warning } = leagueSource(value, folder);
      if (warning) warnings.league = warning.key;
      if (warning?.fatal) complete = false;
      else attributes.push(["src", src]);
      continue;
    }
    const file = (name === "src" || value === "own") && Reflect.get(FILE_FIELDS, name);
    if (file) {
      shown.push(file);
      value = field(file).value.trim();
      const warning = fileWarning(value, folder);
      if (warning) warnings[file] = warning.key;
      if (warning?.fatal) [complete, value] = [false, ""];
    }
    const wrongRelays = name === "relays" && relayWarning(value, folder);
    if (wrongRelays) [warnings.relays, complete, value] = [wrongRelays, false, ""];
    // Only what differs from the defaults is written, to keep the lines short.
    if (value && value !== CHOICES[name]?.[0]) attributes.push([name, value]);
  }
  return { attributes, warnings, shown, complete };
}
