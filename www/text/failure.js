// Errors of the engine and of the page, in the player's language.

/** @import { MarabuntaError } from "../../pkg/marabunta.js" */
/** @import { Words } from "./words.js" */

const RECORD_KEYS = ["format", "setup", "moves", "meta"];

/** The keys whose range is that of a text's length. */
const TEXTS = /(name|red|blue|seed)$/;

/** Why a text is not JSON. @param {NonNullable<MarabuntaError["at"]>} at */
function slipKey({ line = 1, column = 1, text }) {
  // A file that goes wrong at its first letter was never meant to be JSON.
  if (text?.startsWith("<")) return "fault.webPage";
  if (line * column === 1) return "fault.notJson";
  return text === undefined ? "fault.cutShort" : "fault.badJson";
}

/** @param {Words} t @param {NonNullable<MarabuntaError["at"]>} at */
function placeInWords(t, at) {
  const cupcake = /cupcakePoints\[(\d+)]/.exec(at.key ?? "");
  const parts = cupcake ? { cupcake: t("at.ordinals").split(" ")[Number(cupcake[1])] } : at;
  const known = Object.entries(parts).filter(([part, value]) => value !== "" && t.has(`at.${part}`));
  return known.map(([part, value]) => t(`at.${part}`, { value })).join(", ");
}

/** @param {Words} t @param {unknown} thrown */
export function explainFailure(t, thrown) {
  const {
    code,
    reason,
    at = {},
    range,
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
  return place ? `${cause} (${place})` : cause;
}
