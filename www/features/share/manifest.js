// A game as a link, a file or a picture.

import { RANK } from "../../table/scene.js";
import { onDownload } from "../../ui/dom.js";
import { mayNotDownload } from "../../ui/surroundings.js";

/** @import { Manifest, Services } from "../feature.js" */

/** @param {Services} services @returns {import("../../table/scene.js").Action} */
const action = ({ t, go }) => ({
  name: "share",
  label: t("menu.share"),
  icon: "share",
  rank: RANK.low,
  run: () => go.share(),
});

/** @type {Manifest<{ share(): void }>} */
export const share = {
  load: () => import("./share.js"),
  routes: ["share"],
  styles: [new URL("../../widgets/more.css", import.meta.url), new URL("./picture.css", import.meta.url)],
  entries: {
    menu: (services, { mode }) => [mode.isGame && action(services)],
    result: (services) => [action(services)],
  },
  start({ stage, ui, go }, signal) {
    const remedy = () => (stage.shown?.mode.isGame ? { label: "menu.share", run: () => go.share() } : undefined);
    if (mayNotDownload()) onDownload(() => ui.notices.show("sandbox", (t) => t("notice.sandbox"), remedy()), signal);
  },
};
