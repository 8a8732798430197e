// A game as a link, a file or a picture. None of them carries the seed.

import { reportOf } from "../../present/report.js";
import { button, download, h, setText } from "../../ui/dom.js";
import { exportRecord, fileName } from "../../widgets/files.js";
import { pictureOfTable } from "./picture.js";

/** @import { Services } from "../feature.js" */

/** A link as selectable text, with whatever ways of passing it on the browser has. @param {Services} services @param {string} name @param {string} url */
function link({ t, ui }, name, url) {
  const field = h("textarea", { readonly: true, rows: 3, name }, url);
  field.addEventListener("focus", () => field.select());
  const copy = button(t("share.copy"), async () => {
    const copied = await navigator.clipboard.writeText(url).then(
      () => true,
      () => false,
    );
    if (!copied) return field.focus();
    setText(copy, t("share.copied"));
    ui.frame.announce(t("share.copied"));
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

/** @param {Services} services */
export const create = (services) => ({
  share() {
    const sitting = services.stage.shown;
    if (sitting?.mode.isGame) services.ui.panels.open(() => sharePanel(services, sitting));
  },
});

/** @param {Services} services @param {import("../../play/sitting.js").Sitting} sitting @returns {import("../../widgets/panels.js").Content} */
function sharePanel(services, { match, cursor }) {
  const { t } = services;
  const { record } = match;
  const address = (/** @type {number | null} */ stopAt) =>
    `${services.site.linkPage.href}#g=${services.engine.writeLink(match.game, stopAt)}`;
  return {
    name: "share",
    title: t("menu.share"),
    body: [
      h("p", {}, t("share.about")),
      Object.keys(reportOf(match).comments).length > 0 && h("p", {}, h("b", {}, t("share.noComments"))),
      link(services, "game", address(null)),
      cursor.isParked
        ? link(services, "position", address(cursor.view.moves))
        : h("p", { class: "credits" }, t("share.howPosition")),
    ],
    actions: [
      button(
        t("share.picture"),
        () =>
          services.ui.notices.attempt(async () => download(fileName("png", record), await pictureOfTable(services))),
        {
          "data-action": "picture",
        },
      ),
      button(t("menu.export"), () => exportRecord(record), { "data-action": "export" }),
    ],
  };
}
