// Errors of the engine and of the page, in the player's language.

/** @import { MarabuntaError } from "../../pkg/marabunta.js" */
/** @import { Words } from "./words.js" */

const RECORD_KEYS = ["format", "setup", "moves", "meta"];

/** The keys whose range is that of a text's length. */
const TEXTS = /(name|red|blue|seed)$/;

/** What the entries of a file's lists are called. @type {Record<string, string>} */
const COUNTED = { crateGroups: "group", rows: "row", moves: "move" };

/** Why a text is not JSON. @param {NonNullable<MarabuntaError["at"]>} at */
function slipKey({ line = 1, column = 1, text, unpairedQuote }) {
  // A file that goes wrong at its first letter was never meant to be JSON.
  if (text?.startsWith("<")) return "fault.webPage";
  if (line * column === 1) return "fault.notJson";
  if (unpairedQuote) return "fault.unpairedQuote";
  return text === undefined ? "fault.cutShort" : "fault.badJson";
}

/** @param {Words} t @param {NonNullable<MarabuntaError["at"]>} at */
function placeInWords(t, at) {
  // A key's path counts from 0, as programs do. People are given the one number that counts from 1.
  const [, list, index, key] = /(\w+)\[(\d+)]\.?(.*)/.exec(at.key ?? "") ?? [];
  const counted = COUNTED[list] ? { [COUNTED[list]]: Number(index) + 1, ...at, key } : at;
  const parts = list === "cupcakePoints" ? { cupcake: t("at.ordinals").split(" ")[Number(index)] } : counted;
  const known = Object.entries(parts).filter(([part, value]) => value !== "" && t.has(`at.${part}`));
  return known.map(([part, value]) => t(`at.${part}`, { value: String(value) })).join(", ");
}

/** @param {Words} t @param {unknown} thrown */
export function explainFailure(t, thrown) {
  const {
    code,
    reason,
    at = {},
    range,
    allowed,
    detail = "",
    message = String(thrown),
  } = /** @type {MarabuntaError & { detail?: string }} */ (thrown);
  if (code === "badLayout" && reason === "unknownKey" && RECORD_KEYS.includes(at.key ?? "")) return t("fault.isRecord");
  if (reason === "missingKey" && at.key === "format") return t("fault.noRecord");
  const ranged = range && (TEXTS.test(at.key ?? "") ? "fault.length" : "fault.range");
  const key = reason === "notJson" ? slipKey(at) : (ranged ?? [`fault.${reason}`, `refuse.${reason}`].find(t.has));
  if (!key) return t("fault.other", { detail: message });
  const [least, most] = range ?? [0, 0];
  const cause = t(key, { detail, least, most, region: at.region ? t(`regionColour.${at.region}`) : "" });
  const place = placeInWords(t, at);
  return [cause, place && `(${place})`, allowed && t("fault.allowed", { allowed: allowed.join(", ") })]
    .filter(Boolean)
    .join(" ");
}
