// A game as a link, a file or a picture. None of them carries the seed.

import { reportOf } from "../../present/report.js";
import { div, download, h } from "../../ui/dom.js";
import { control, toggle } from "../../widgets/controls.js";
import { exportRecord, fileName } from "../../widgets/files.js";
import { linkField } from "../../widgets/link-field.js";
import { pictureOfTable } from "./picture.js";

/** @import { Services } from "../feature.js" */

/** @param {Services} services @param {import("../../play/sitting.js").Sitting} sitting @returns {import("../../widgets/panels.js").Content} */
function sharePanel(services, { match, cursor }) {
  const { t, engine, site, ui } = services;
  const { record } = match;
  /** @param {boolean} stopsHere */
  function link(stopsHere) {
    const url = `${site.linkPage.href}#g=${engine.writeLink(match.game, stopsHere ? cursor.view.moves : null)}`;
    return linkField(services, { name: "game", label: t("share.game"), url });
  }
  const box = div("link-box", link(false));
  const savePicture = async () => download(fileName("png", record), await pictureOfTable(services));
  return {
    name: "share",
    title: t("menu.share"),
    body: [
      h("p", {}, t("share.about")),
      Object.keys(reportOf(match).comments).length > 0 && h("p", {}, h("b", {}, t("share.noComments"))),
      cursor.isParked && toggle("position", t("share.position"), false, (on) => box.replaceChildren(link(on))),
      box,
    ],
    actions: [
      control("picture", t("share.picture"), () => ui.notices.attempt(savePicture)),
      control("export", t("menu.export"), () => exportRecord(record)),
    ],
  };
}

/** @param {Services} services */
export const create = (services) => ({
  share() {
    const sitting = services.stage.shown;
    if (sitting?.mode.isGame) services.ui.panels.open(() => sharePanel(services, sitting));
  },
});
