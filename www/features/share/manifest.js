// A game as a link, a file or a picture.

import { onDownload } from "../../ui/dom.js";
import { mayNotDownload } from "../../ui/surroundings.js";

/** @type {import("../feature.js").Manifest<{ share(): void }>} */
export const share = {
  load: () => import("./share.js"),
  routes: ["share"],
  styles: [new URL("../../widgets/link-box.css", import.meta.url), new URL("./picture.css", import.meta.url)],
  entries: {
    menu: ({ t, go }, { mode }) => [
      mode.isGame && { name: "share", label: t("menu.share"), icon: "share", run: () => go.share() },
    ],
  },
  start({ stage, ui, go }, signal) {
    const remedy = () => (stage.shown?.mode.isGame ? { label: "menu.share", run: () => go.share() } : undefined);
    if (mayNotDownload()) onDownload(() => ui.notices.show("sandbox", (t) => t("notice.sandbox"), remedy()), signal);
  },
};
