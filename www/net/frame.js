// The frame of an online link: a list of byte strings as letters and digits, with a length and a checksum.
// Every later version must keep it, so that this release can tell a newer link from a damaged one.

import { base32nopad, hex, sha256, utf8 } from "../../pkg/libraries.js";
import { badLink } from "./faults.js";

const VERSION = "1";
const LENGTH_DIGITS = 3;
const HEAD = 2 + LENGTH_DIGITS;
const CHECK_DIGITS = 8;
/** A seat's link after sixty rounds on the largest layouts is well under this. */
export const LONGEST_LINK = 40_000;

/** It leaves the length out, so that a link whose length alone has changed does not pass for a cut one. @param {string} text */
const checksum = (text) => hex.encode(sha256(utf8.decode(text.slice(0, 2) + text.slice(HEAD)))).slice(0, CHECK_DIGITS);

export const altered = () => badLink("linkAltered", "the link has been altered: it is not as it was made");

/** @param {string} kind One small letter. @param {Uint8Array[]} parts */
export function frame(kind, parts) {
  const bytes = Uint8Array.from(parts.flatMap((part) => [part.length >> 8, part.length & 255, ...part]));
  const body = base32nopad.encode(bytes).toLowerCase();
  const text = VERSION + kind + body.length.toString(36).padStart(LENGTH_DIGITS, "0") + body;
  return text + checksum(text);
}

/** @param {Uint8Array} bytes */
function partsOf(bytes) {
  const parts = [];
  for (let at = 0; at < bytes.length; at += 2 + parts[parts.length - 1].length)
    parts.push(bytes.subarray(at + 2, at + 2 + (bytes[at] << 8) + bytes[at + 1]));
  return parts;
}

/** The link's own letters and digits, without what mail and chat put into it or after it. @param {string} given */
function tidy(given) {
  const decoded = given.replace(/%(?:25)*([0-9a-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const [beforeParameters] = decoded.toLowerCase().split(/[?&#]/);
  let text = "";
  for (const [run] of beforeParameters.matchAll(/[0-9a-z]+/g)) {
    text += run;
    if (text.length === HEAD + parseInt(text.slice(2, HEAD), 36) + CHECK_DIGITS) break;
  }
  return text;
}

/** @param {string} given The text after a link's mark, such as `#o=`. */
export function unframe(given) {
  if (given.length > LONGEST_LINK) throw badLink("linkTooLong", `the link is longer than ${LONGEST_LINK} characters`);
  const text = tidy(given);
  const signed = text.slice(0, -CHECK_DIGITS);
  const intact = text.endsWith(checksum(signed));
  const [length, stated] = [signed.length - HEAD, parseInt(text.slice(2, HEAD), 36)];
  if (length < 0 || (!intact && length < stated)) throw badLink("linkCut", "the link is cut short: its end is missing");
  if (!intact || length !== stated) throw altered();
  if (text[0] !== VERSION) throw badLink("newerFormat", "the link is newer than this release, which reads version 1");
  try {
    return { kind: text[1], parts: partsOf(base32nopad.decode(signed.slice(HEAD).toUpperCase())) };
  } catch {
    throw altered();
  }
}
