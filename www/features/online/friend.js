// "Play a friend": the terms of a new online game, and the relays that it will use.

import { SEATS } from "../../net/game/offer.js";
import { div, h } from "../../ui/dom.js";
import { cleanName, layoutOf, setupOf } from "../../widgets/chosen-setup.js";
import { clockChoice, clockOf } from "../../widgets/clock-choice.js";
import { choice, control } from "../../widgets/controls.js";
import { pasteBox } from "./invitation.js";
import { contactForm, storageWarning } from "./parts.js";

/** @import { OnlinePlay } from "./online-play.js" */

/** @param {OnlinePlay} play */
function create(play) {
  const { ownSeat, ownName, clock } = play.services.storage.choices.form;
  const seat = SEATS.find((seat) => seat === ownSeat) ?? SEATS[Math.floor(Math.random() * 2)];
  const names = { [seat]: cleanName(ownName) || undefined };
  return play.invite({ setup: { ...setupOf(play.services), names }, seat, clock: clockOf(clock) });
}

/** @param {OnlinePlay} play @param {string[]} relays @returns {import("../../widgets/panels.js").Content} */
function panel(play, relays) {
  const { services } = play;
  const { t, go } = services;
  const { form } = services.storage.choices;
  const seats = [
    ...SEATS.map((value) => ({ value, label: t(`player.${value}`) })),
    { value: "random", label: t("online.friend.either") },
  ];
  const board = { map: layoutOf(services, "map").label, sheet: layoutOf(services, "sheet").label };
  const options = control("options", t("new.options"), () => go.options({ isOnline: true }));
  const action = { name: "create", label: t("online.friend.create"), run: () => create(play) };
  const content = contactForm(play, { relays }, action, (nameField) => [
    storageWarning(play),
    h("p", {}, t("online.friend.about")),
    nameField,
    choice("seat", t("online.friend.seat"), seats, form.ownSeat, (seat) => (form.ownSeat = seat)),
    clockChoice(t, form.clock, (clock) => (form.clock = clock)),
    div("row", h("small", { class: "grow" }, t("online.terms.board", board)), options),
    h("details", {}, h("summary", {}, t("online.friend.invited")), pasteBox(play)),
  ]);
  return { name: "friend", title: t("online.friend.title"), ...content };
}

/** @param {OnlinePlay} play */
export async function friendForm(play) {
  const relays = await play.following.siteRelays();
  play.services.ui.panels.open(() => panel(play, relays));
}
