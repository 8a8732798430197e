// A game as a link, a file or a picture. None of them carries the seed.

import { button, download, h, setText } from "../ui/dom.js";
import { exportRecord, fileName } from "../app/files.js";
import { LINK_PAGE } from "../app/opener.js";
import { pictureOfTable } from "./picture.js";

/** @import { Words } from "../text/words.js" */
/** @import { App } from "../app/app.js" */

/** A link as selectable text, with whatever ways of passing it on the browser has. @param {App} app @param {Words} t @param {string} name @param {string} url */
function link(app, t, name, url) {
  const field = h("textarea", { readonly: true, rows: 3, name }, url);
  field.addEventListener("focus", () => field.select());
  const copy = button(t("share.copy"), async () => {
    const copied = await navigator.clipboard.writeText(url).then(
      () => true,
      () => false,
    );
    if (!copied) return field.focus();
    setText(copy, t("share.copied"));
    app.frame.announce(t("share.copied"));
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

/** @param {App} app @param {Words} t @returns {import("./panels.js").Content} */
export function share(app, t) {
  const { game, record } = /** @type {import("../app/match.js").Match} */ (app.match);
  const address = (/** @type {number | null} */ stopAt) => `${LINK_PAGE.href}#g=${app.engine.writeLink(game, stopAt)}`;
  return {
    name: "share",
    title: t("menu.share"),
    body: [
      h("p", {}, t("share.about")),
      link(app, t, "game", address(null)),
      app.replay
        ? link(app, t, "position", address(app.view.moves))
        : h("p", { class: "credits" }, t("share.howPosition")),
    ],
    actions: [
      button(t("share.picture"), () => app.attempt(async () => download(fileName("png"), await pictureOfTable(app))), {
        "data-action": "picture",
      }),
      button(t("menu.export"), () => exportRecord(record), { "data-action": "export" }),
    ],
  };
}
