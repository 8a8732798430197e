// Online play as the shell sees it: its routes, its mode and its layer.

import { localMode } from "../../play/mode.js";
import { accompany } from "./companion.js";
import { Desk } from "./desk.js";
import { friendForm } from "./friend.js";
import { openLink } from "./invitation.js";
import { OnlineMode } from "./mode.js";

/** @import { Hooks, Services } from "../feature.js" */
/** @import { Online, Routes } from "./manifest.js" */

/** @param {Services} services @returns {Routes & Online & Hooks} */
export function create(services) {
  const desk = new Desk(services);
  return {
    playFriend: () => friendForm(desk),
    onlineLink: (link) => openLink(desk, link),
    followOnlineGames: () => services.site.allowsRelays && desk.followAll(),
    invite: (wishes) => desk.invite(wishes),
    join: (link, options) => desk.join(link, options),
    makeMode(match, state, computer) {
      const room = desk.device.find(state?.id);
      // With its keys gone, the game can still be read and played here.
      return room ? new OnlineMode(match, room, services.time, () => desk.resume(room)) : localMode(match, computer);
    },
    attend: (sitting) => sitting.mode instanceof OnlineMode && accompany(desk, sitting, sitting.mode),
  };
}
