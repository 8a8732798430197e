// A game as a link, a file or a picture. None of them carries the seed.

import { reportOf } from "../../present/report.js";
import { button, download, h, setText } from "../../ui/dom.js";
import { exportRecord, fileName } from "../../widgets/files.js";
import { pictureOfTable } from "./picture.js";

export const needs = /** @type {const} */ ([
  "t",
  "engine",
  "stage",
  "presenter",
  "frame",
  "announce",
  "attempt",
  "linkPage",
]);
/** @typedef {import("../feature.js").Needs<typeof needs>} Host */
export const styles = [new URL("../../widgets/more.css", import.meta.url)];

/** A link as selectable text, with whatever ways of passing it on the browser has. @param {Host} host @param {string} name @param {string} url */
function link({ t, announce }, name, url) {
  const field = h("textarea", { readonly: true, rows: 3, name }, url);
  field.addEventListener("focus", () => field.select());
  const copy = button(t("share.copy"), async () => {
    const copied = await navigator.clipboard.writeText(url).then(
      () => true,
      () => false,
    );
    if (!copied) return field.focus();
    setText(copy, t("share.copied"));
    announce(t("share.copied"));
  });
  const send = button(t("share.send"), () => navigator.share({ title: t("title"), url }).catch(() => {}));
  return h(
    "div",
    { class: "link" },
    h("label", {}, h("b", {}, t(`share.${name}`)), field),
    "clipboard" in navigator && copy,
    "share" in navigator && send,
  );
}

/** @param {Host} host @returns {import("../../widgets/panels.js").Content} */
export function screen(host) {
  const { t } = host;
  const { match, cursor } = /** @type {import("../../play/sitting.js").Sitting} */ (host.stage.sitting);
  const { record } = match;
  const address = (/** @type {number | null} */ stopAt) =>
    `${host.linkPage.href}#g=${host.engine.writeLink(match.game, stopAt)}`;
  return {
    name: "share",
    title: t("menu.share"),
    body: [
      h("p", {}, t("share.about")),
      Object.keys(reportOf(match).comments).length > 0 && h("p", {}, h("b", {}, t("share.noComments"))),
      link(host, "game", address(null)),
      cursor.isParked
        ? link(host, "position", address(cursor.view.moves))
        : h("p", { class: "credits" }, t("share.howPosition")),
    ],
    actions: [
      button(
        t("share.picture"),
        () => host.attempt(async () => download(fileName("png", record), await pictureOfTable(host))),
        {
          "data-action": "picture",
        },
      ),
      button(t("menu.export"), () => exportRecord(record), { "data-action": "export" }),
    ],
  };
}
