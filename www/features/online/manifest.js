// Games on two devices.

import { linkIn } from "../../play/links.js";
import { SEAT } from "../../storage/games.js";
import { explainFailure } from "../../text/failure.js";
import { goesOn, isOnlineId, shortCode, storedGames } from "./summary.js";

/** @import { Player } from "../../../pkg/marabunta.js" */
/** @import { Manifest, Services } from "../feature.js" */
/** @typedef {{ playFriend(): unknown, onlineLink(link: string): unknown, followOnlineGames(): unknown }} Routes */
/** @import { Wishes } from "../../net/game/offer.js" */
/**
 * An `id` here is a game's in the list of games, and `meta` goes into its record.
 * @typedef {object} Online
 * @property {(wishes: Wishes) => Promise<{ play: string, watch: string }>} invite
 * @property {(link: unknown, options: { name?: string }) => Promise<Player | null>} join
 * @property {(terms: Wishes & { meta?: object }) => Promise<{ id: string, play: string, watch: string }>} pair
 *   Like `invite`, but it shows no link, since the caller delivers that.
 * @property {(link: string, options: { name?: string, meta?: object }) => Promise<{ id: string }>} joinPaired
 * @property {(id: string) => Promise<boolean>} open False if the game is not on this device.
 * @property {(id: string) => void} discard Drops an invitation that nobody has taken up.
 * @property {(seats: unknown) => { stored: boolean, damaged: number }} restore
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

/** How an online game stands, for its row in a list. @param {Services} services @param {import("../../storage/games.js").Listed} listed */
function gameState({ t }, { entry }) {
  if (!entry?.shared) return undefined;
  /** @type {import("./summary.js").Summary} */
  const { id = "", seat, waiting, over, news } = entry.mode.state ?? {};
  const topic = news === "unsent" || news === "yourMove" ? null : news;
  const note = topic ?? (waiting && (seat ? "inviting" : "unstarted"));
  return {
    yours: news === "yourMove" || news === "request",
    note: note ? t(`online.row.${note}`, { code: shortCode(id) }) : undefined,
    warning: news === "unsent" ? t("online.row.unsent") : undefined,
    ...(!over && (seat || waiting) && { keep: /** @type {const} */ (true) }),
  };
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
  entries: {
    opponent: ({ t, site, go }) => [
      site.allowsRelays && { name: "friend", label: t("new.friend"), run: () => go.playFriend() },
    ],
  },
  attends: ({ match, mode }) => mode.isGame && isOnlineId(match.meta.id) && !match.view.result,
  gameState,
  backup: {
    key: "seats",
    isPrivate: true,
    read({ storage: { store } }) {
      const seats = store.keys(SEAT).flatMap((key) => store.readJson(key) ?? []);
      return seats.length ? seats : undefined;
    },
    merge: async ({ features }, seats) => (await features.load(online)).restore(seats),
  },
  styles: [
    new URL("./online.css", import.meta.url),
    new URL("../../widgets/link-box.css", import.meta.url),
    new URL("../../widgets/clock-faces.css", import.meta.url),
  ],
  start(services, signal) {
    const { site, storage, go } = services;
    const followLink = () => linkIn(location.hash, "o") !== null && site.opensLinks && go.onlineLink(location.hash);
    addEventListener("hashchange", followLink, { signal });
    site.changes.add((name) => name === "relays" && checkRelays(services), signal);
    void checkRelays(services);
    void followLink();
    // Starting those games was the asking. Any other visitor's page contacts nothing.
    if (site.allowsRelays && storedGames(storage).some(({ summary }) => goesOn(summary))) void go.followOnlineGames();
  },
};
