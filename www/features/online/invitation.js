// Opening an online link. Nothing is contacted until the person has seen the relays and tapped.

import { otherSeat, readLog } from "../../net/game/offer.js";
import { linkIn } from "../../play/links.js";
import { thumbnail } from "../../table/ground.js";
import { explainFailure } from "../../text/failure.js";
import { button, h } from "../../ui/dom.js";
import { emptyTable } from "../../widgets/empty-table.js";
import { cleanName } from "../../widgets/chosen-setup.js";
import { beforeContact, mishaps, nameField, onEnterKey } from "./parts.js";
import { isolated } from "../../text/words.js";

/** @import { Link } from "../../net/game/links.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { OnlinePlay } from "./online-play.js" */

/** A used link leaves the address, so that a reload shows the game and a seat's secret is not left lying there. */
function clearAddress() {
  if (linkIn(location.hash, "o") !== null) history.replaceState(history.state, "", location.pathname + location.search);
}

/** @param {Words} t @param {import("../../net/game/offer.js").Offer} offer @param {import("../../../pkg/marabunta.js").Setup} setup @param {boolean} playing */
function terms(t, { clock, seat }, { map = "basic", sheet = "basic", first = "red", rules }, playing) {
  const named = (/** @type {string | { name: string }} */ layout) =>
    typeof layout === "string" ? t(`side.${layout}`) : layout.name || t("new.unnamed");
  return [
    playing && t(`online.terms.${otherSeat(seat)}`),
    playing && t(first === seat ? "online.terms.second" : "online.terms.first"),
    t("online.terms.board", { map: named(map), sheet: named(sheet) }),
    rules?.lastTileCompulsory && t("online.terms.compulsory"),
    clock
      ? t("online.terms.clock", { minutes: clock.minutes.toLocaleString(t.lang), increment: clock.increment })
      : t("online.terms.noClock"),
  ].flatMap((text) => (text ? h("li", {}, text) : []));
}

/** @param {OnlinePlay} play @param {Exclude<Link, { kind: "turn" }>} link @returns {import("../../widgets/panels.js").Content} */
function panel(play, link) {
  const { services, lobby } = play;
  const { t } = services;
  const { offer, claim } = link.ticket;
  const { setup } = readLog(services.engine, offer.start);
  const role = link.kind === "seat" ? "seat" : claim ? "play" : "watch";
  const name = setup.names?.[offer.seat]?.trim();
  const fault = mishaps(play);
  const contact = beforeContact(play, lobby.addresses(offer), role !== "watch");
  const enter = () =>
    fault.trying(async () => {
      services.storage.choices.remember();
      await play.enter(link, role === "play" ? cleanName(services.storage.choices.form.ownName) : "");
      clearAddress();
    });
  return {
    name: "invitation",
    title: t(`online.invited.${role}`, { name: name ? isolated(name) : t("online.someone") }),
    body: [
      contact.warning,
      h(
        "div",
        { class: "online-terms" },
        thumbnail(emptyTable(services, setup).cells),
        h("ul", {}, ...terms(t, offer, setup, role === "play")),
      ),
      role === "play" && nameField(play, enter),
      role === "play" && h("small", {}, t("online.invited.play.note")),
      contact.details,
      fault.element,
    ],
    actions: [
      contact.line,
      button(t(`online.invited.${role}.go`), enter, { class: "button gold", "data-action": "join" }),
    ],
  };
}

/** Throws if the link cannot be used. @param {OnlinePlay} play @param {string} text */
export async function receiveLink(play, text) {
  play.requireAllowed();
  const link = play.lobby.read(text);
  const known = link.kind === "invitation" ? play.lobby.findFor(link.ticket) : null;
  const settled = link.kind === "invitation" && known && (known.signer || known.ledger.guest || !link.ticket.claim);
  await play.following.learnSite();
  if (link.kind !== "turn" && !settled) return play.services.ui.panels.open(() => panel(play, link));
  await play.enter(link);
  clearAddress();
}

/** For a link that a chat app would open in another browser. @param {OnlinePlay} play */
export function pasteBox(play) {
  const { t } = play.services;
  const fault = mishaps(play);
  const label = t("online.paste");
  const input = h("input", { name: "link", autocomplete: "off", placeholder: label, "aria-label": label });
  const go = () => fault.trying(() => receiveLink(play, input.value));
  onEnterKey(input, go);
  const field = h("div", { class: "field" }, input, button(t("online.open"), go, { "data-action": "open-link" }));
  return h("div", { class: "online-paste" }, field, fault.element);
}

/** A link in the page's address. @param {OnlinePlay} play @param {string} text */
export async function openLink(play, text) {
  const { notices } = play.services.ui;
  notices.hide("link");
  try {
    await receiveLink(play, text);
  } catch (error) {
    notices.show("link", (t) => t("notice.link", { cause: explainFailure(t, error) }));
  }
}
