// Opening an online link. Nothing is contacted until the person has seen the relays and tapped.

import { otherSeat, readLog } from "../../net/game/offer.js";
import { linkIn } from "../../play/links.js";
import { thumbnail } from "../../table/ground.js";
import { explainFailure } from "../../text/failure.js";
import { isolated } from "../../text/words.js";
import { div, h } from "../../ui/dom.js";
import { emptyTable } from "../../widgets/empty-table.js";
import { cleanName } from "../../widgets/chosen-setup.js";
import { control, onEnter } from "../../widgets/controls.js";
import { attempt, contactForm, storageWarning } from "./parts.js";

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
  const { services } = play;
  const { t } = services;
  const { offer, claim } = link.ticket;
  const { setup } = readLog(services.engine, offer.start);
  const role = link.kind === "seat" ? "seat" : claim ? "play" : "watch";
  const name = setup.names?.[offer.seat]?.trim();
  async function run() {
    await play.enter(link, role === "play" ? cleanName(services.storage.choices.form.ownName) : "");
    clearAddress();
  }
  const list = h("ul", { class: "stack" }, ...terms(t, offer, setup, role === "play"));
  const action = { name: "join", label: t(`online.invited.${role}.go`), run };
  const content = contactForm(play, offer, action, (nameField) => [
    role !== "watch" && storageWarning(play),
    div("row online-terms", thumbnail(emptyTable(services, setup).cells), list),
    ...(role === "play" ? [nameField, h("p", { class: "card" }, t("online.invited.play.note"))] : []),
  ]);
  const title = t(`online.invited.${role}`, { name: name ? isolated(name) : t("online.someone") });
  return { name: "invitation", title, ...content };
}

/** Throws if the link cannot be used. @param {OnlinePlay} play @param {string} text */
async function receiveLink(play, text) {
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
  const label = t("online.paste");
  const input = h("input", { name: "link", autocomplete: "off", placeholder: label, "aria-label": label });
  const { fault, run } = attempt(play, () => receiveLink(play, input.value));
  return div(
    "stack online-paste",
    div("field", onEnter(input, run), control("open-link", t("online.open"), run)),
    fault,
  );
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
