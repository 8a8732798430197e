// A link as text, with the buttons that copy and send it. Its styles are in link-box.css.

import { button, h, setText } from "../ui/dom.js";

/**
 * @param {Pick<import("../features/feature.js").Services, "t" | "ui">} services
 * @param {{ name: string, label: string, url: string, isMessage?: boolean }} link With `isMessage`, `url` is any text.
 */
export function linkField({ t, ui }, { name, label, url, isMessage }) {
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
  const canSend = "share" in navigator;
  const copy = button(t(isMessage ? "league.copy" : "online.copy"), copyLink, {
    class: canSend ? "button" : "button gold",
    "data-action": `copy-${name}`,
  });
  const send = () => navigator.share(isMessage ? { text: url } : { title: t("title"), url }).catch(() => {});
  return h("div", {}, field, copy, canSend && button(t("online.share"), send, { class: "button gold" }));
}
