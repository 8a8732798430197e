// Games on two devices.

import { explainFailure } from "../../text/failure.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { Manifest, Services } from "../feature.js" */
/** @typedef {{ playFriend(): unknown, onlineLink(link: string): unknown, followOnlineGames(): void }} Routes */
/**
 * @typedef {object} Online
 * @property {(wishes: import("../../net/offer.js").Wishes) => Promise<{ play: string, watch: string }>} invite
 * @property {(link: unknown, options: { name?: string }) => Promise<Player | null>} join
 */

/** Says what is wrong with the `relays` attribute. @param {Services} services */
async function checkRelays({ site, ui: { notices } }) {
  const relays = site.attribute("relays");
  notices.hide("relays");
  if (!relays || !site.allowsRelays) return;
  await notices.attempt(async () => {
    const { fault } = (await import("../../net/addresses.js")).sortRelays(relays, new URL(location.href));
    if (fault) notices.show("relays", (t) => explainFailure(t, fault));
  });
}

/** @type {Manifest<Routes, Online>} */
export const online = {
  load: () =>
    import("./index.js").catch((error) => {
      // A checkout lacks the libraries until scripts/build has bundled them.
      if (import.meta.bundled) throw error;
      const message = "online play is not built: run scripts/build, and reload";
      throw Object.assign(new Error(message), { code: "noOnline", reason: "onlineNotBuilt" });
    }),
  routes: ["playFriend", "onlineLink", "followOnlineGames"],
  mode: "online",
  styles: [new URL("./online.css", import.meta.url), new URL("../../widgets/clock-faces.css", import.meta.url)],
  entries: {
    opponent: ({ t, site, go }) => [
      site.allowsRelays && { name: "friend", label: t("new.friend"), run: () => go.playFriend() },
    ],
  },
  start(services, signal) {
    const { site, go } = services;
    const followLink = () => /^#o=/i.test(location.hash) && site.opensLinks && go.onlineLink(location.hash);
    addEventListener("hashchange", followLink, { signal });
    site.changes.add((name) => name === "relays" && checkRelays(services), signal);
    void checkRelays(services);
    void followLink();
  },
};
