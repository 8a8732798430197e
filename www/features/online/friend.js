// "Play a friend": the terms of a new online game, and the relays that it will use.

import { SEATS } from "../../net/game/offer.js";
import { explainFailure } from "../../text/failure.js";
import { button, h } from "../../ui/dom.js";
import { clockChoice, clockOf } from "../../widgets/clock-choice.js";
import { choice } from "../../widgets/controls.js";
import { cleanName, layoutOf, setupOf } from "../../widgets/chosen-setup.js";
import { pasteBox } from "./invitation.js";
import { beforeContact, mishaps, nameField } from "./parts.js";

/** @import { OnlinePlay } from "./online-play.js" */

/** @param {OnlinePlay} play */
function create(play) {
  const { choices } = play.services.storage;
  const { ownSeat, ownName, clock } = choices.form;
  const seat = SEATS.find((seat) => seat === ownSeat) ?? SEATS[Math.floor(Math.random() * 2)];
  const names = { [seat]: cleanName(ownName) || undefined };
  choices.remember();
  return play.invite({ setup: { ...setupOf(play.services), names }, seat, clock: clockOf(clock) });
}

/** @param {OnlinePlay} play @param {string[]} relays @returns {import("../../widgets/panels.js").Content} */
function form(play, relays) {
  const { services } = play;
  const {
    t,
    go,
    storage: { choices },
  } = services;
  const fault = mishaps(play);
  let busy = false;
  async function start() {
    if (busy) return;
    busy = true;
    await fault.trying(() => create(play));
    busy = false;
  }
  const seats = [
    ...SEATS.map((value) => ({ value, label: t(`player.${value}`) })),
    { value: "random", label: t("online.friend.either") },
  ];
  const contact = beforeContact(play, play.lobby.addresses({ relays }));
  const board = { map: layoutOf(services, "map").label, sheet: layoutOf(services, "sheet").label };
  const options = () => go.options({ isOnline: true });
  return {
    name: "friend",
    title: t("online.friend.title"),
    body: [
      contact.warning,
      h("p", {}, t("online.friend.about")),
      nameField(play, start),
      choice("seat", t("online.friend.seat"), seats, choices.form.ownSeat, (seat) => (choices.form.ownSeat = seat)),
      clockChoice(t, choices.form.clock, (clock) => (choices.form.clock = clock)),
      h(
        "div",
        { class: "online-row" },
        h("p", {}, t("online.terms.board", board)),
        button(t("new.options"), options, { "data-action": "options" }),
      ),
      contact.details,
      h("details", { class: "online-more" }, h("summary", {}, t("online.friend.invited")), pasteBox(play)),
      fault.element,
    ],
    actions: [
      contact.line,
      button(t("online.friend.create"), start, { class: "button gold", "data-action": "create" }),
    ],
  };
}

/** @param {OnlinePlay} play */
export async function friendForm(play) {
  const { panels, notices } = play.services.ui;
  try {
    const relays = await play.following.siteRelays();
    panels.open(() => form(play, relays));
  } catch (error) {
    notices.show("relays", (t) => explainFailure(t, error));
  }
}
