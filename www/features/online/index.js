// Online play as the shell sees it: its routes, its mode, its layer and its badge.

import { localMode } from "../../play/mode.js";
import { RANK } from "../../table/scene.js";
import { friendForm } from "./friend.js";
import { openLink } from "./invitation.js";
import { attendOnline } from "./layer.js";
import { OnlineMode } from "./mode.js";
import { OnlinePlay } from "./online-play.js";
import { attendCopy } from "./seat-panels.js";

/** @import { Hooks, Services } from "../feature.js" */
/** @import { Online, Routes } from "./manifest.js" */

/** Counts the other games that wait, and leads to the next of them. @param {OnlinePlay} play @returns {import("../../present/layers.js").MaybeAction} */
function badge(play) {
  const { waiting } = play.following;
  const { t, stage } = play.services;
  // A puzzle may lie over the game on the table.
  const inView = stage.shown === stage.main ? play.following.onTable : null;
  const others = waiting.filter((game) => game !== inView);
  // Going on from the game on the table visits them all in turn.
  const next = waiting[waiting.findIndex((game) => game === inView) + 1] ?? others[0];
  return (
    others.length > 0 && {
      name: "next-game",
      label: t("online.next"),
      icon: "games",
      badge: others.length,
      rank: RANK.usual,
      run: () => play.show(next),
    }
  );
}

/** @param {Services} services @returns {Routes & Online & Hooks} */
export function create(services) {
  const play = new OnlinePlay(services);
  return {
    playFriend: () => friendForm(play),
    onlineLink: (link) => openLink(play, link),
    followOnlineGames: () => play.following.followAll(),
    invite: (wishes) => play.invite(wishes),
    join: (link, options) => play.join(link, options),
    pair: (terms) => play.pair(terms),
    joinPaired: (link, options) => play.joinPaired(link, options),
    open: (id) => play.open(id),
    discard: (id) => play.discard(id),
    restore: (seats) => play.restore(seats),
    entries: { row: () => [badge(play)] },
    makeMode(match, state, computer) {
      const game = state?.id ? play.lobby.find(state.id) : null;
      if (!game) return { ...localMode(match, computer), name: "online" };
      return new OnlineMode(match, game, services.time, () => {
        play.following.follow(game);
        void play.following.learnSite();
      });
    },
    attend(sitting) {
      if (sitting.mode instanceof OnlineMode) attendOnline(play, sitting, sitting.mode);
      else if (!sitting.match.view.result) attendCopy(play, sitting);
    },
  };
}
