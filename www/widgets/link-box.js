// A link to pass on: its QR code, its text, and the buttons that copy and send it.

import { qrCode } from "../../pkg/libraries.js";
import { div, shape } from "../ui/dom.js";
import { linkField } from "./link-field.js";

/** A longer link makes a code too fine for a phone to read from a screen. */
const LONGEST_CODE = 1000;

/** @param {string} url @param {string} label */
export function qr(url, label) {
  const { data, size } = qrCode(url, { ecc: "L", border: 4 });
  const d = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const svg = shape("svg", { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label });
  svg.append(shape("path", { d }));
  return svg;
}

/**
 * Its styles are in link-box.css.
 * @param {Pick<import("../features/feature.js").Services, "t" | "ui">} services
 * @param {Parameters<typeof linkField>[1] & { withCode?: boolean }} link
 */
export function linkBox(services, link) {
  const code = link.withCode && link.url.length <= LONGEST_CODE && qr(link.url, services.t("online.code"));
  return div("link-box", code, linkField(services, link));
}
