// A link to pass on: its QR code, its text, and the buttons that copy and send it.

import { qrCode } from "../../pkg/libraries.js";
import { button, h, setText, shape } from "../ui/dom.js";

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
 * @param {{ name: string, label: string, url: string, withCode?: boolean, isMessage?: boolean }} link
 *   With `isMessage`, `url` is any text.
 */
export function linkBox({ t, ui }, { name, label, url, withCode, isMessage }) {
  const field = h("textarea", { readonly: true, rows: isMessage ? 6 : 2, name, "aria-label": label }, url);
  field.addEventListener("focus", () => field.select());
  function copyLink() {
    field.focus();
    // A club night on plain http has no `navigator.clipboard`, and this works on every page.
    if (!document.execCommand("copy")) return;
    copy.focus();
    setText(copy, t("online.copied"));
    ui.frame.announce(t("online.copied"));
  }
  const copy = button(t("online.copy"), copyLink, { "data-action": `copy-${name}` });
  const share = () => navigator.share(isMessage ? { text: url } : { title: t("title"), url }).catch(() => {});
  return h(
    "div",
    { class: "link-box" },
    withCode && url.length <= LONGEST_CODE && qr(url, t("online.code")),
    h("div", {}, field, copy, "share" in navigator && button(t("online.share"), share, { class: "button gold" })),
  );
}
