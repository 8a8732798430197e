// The panels of an online game that is on the table: its invitation, its other links, and its details.

import { isLoopback } from "../../net/addresses.js";
import { div, h, setText } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";
import { linkBox } from "../../widgets/link-box.js";
import { pasteBox } from "./invitation.js";
import { relayList } from "./parts.js";
import { otherName, statusOf } from "./status.js";
import { shortCode } from "./summary.js";

/** @import { OnlineGame } from "../../net/game/online-game.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Content } from "../../widgets/panels.js" */
/** @import { OnlinePlay } from "./online-play.js" */

/**
 * Opens a panel that has the game's status at its head, kept true while it is open.
 * @param {OnlinePlay} play @param {OnlineGame} game @param {(t: Words, signal: AbortSignal) => Content} build @param {() => boolean} [done] Closes it.
 */
function openLive(play, game, build, done) {
  const { t, ui } = play.services;
  ui.panels.open(() => {
    const open = new AbortController();
    const content = build(t, open.signal);
    const status = h("p", { class: "card" });
    function draw() {
      const { line, note } = statusOf(t, game);
      setText(status, `${line} ${note}`);
    }
    game.subscribe(() => (done?.() ? ui.panels.close() : draw()), open.signal);
    draw();
    return { ...content, body: [status, ...(content.body ?? [])], onClose: () => open.abort() };
  });
}

/** @param {OnlinePlay} play @param {OnlineGame} game @param {"play" | "watch" | "turn" | "seat"} name @param {boolean} [withCode] */
function boxFor(play, game, name, withCode = true) {
  const text = play.lobby.links(game)[name];
  const label = play.services.t(`online.link.${name}`);
  return text !== null && linkBox(play.services, { name, label, url: play.address(text), withCode });
}

/** @param {OnlinePlay} play @param {OnlineGame} game */
export function invitePanel(play, game) {
  /** @param {Words} t @returns {Content} */
  const build = (t) => ({
    name: "invite",
    title: t("online.invite.title", { code: shortCode(game.id) }),
    body: [
      isLoopback(play.following.page) && h("p", { class: "fault" }, t("online.invite.loopback")),
      h("p", {}, t("online.invite.about")),
      boxFor(play, game, "play"),
      game.lasting
        ? h("small", {}, t("online.invite.stay"))
        : div("stack", h("p", { class: "fault" }, t("online.seat.only")), boxFor(play, game, "seat", false)),
    ],
  });
  openLive(play, game, build, () => game.ledger.guest !== null);
}

/** @param {OnlinePlay} play @param {OnlineGame} game */
export const turnPanel = (play, game) =>
  openLive(play, game, (t) => ({
    name: "turn-link",
    title: t("online.asLink"),
    body: [
      h(
        "p",
        {},
        t(game.seating.pending && !game.hosting ? "online.turn.asks" : "online.turn.about", otherName(t, game)),
      ),
      boxFor(play, game, "turn"),
      h("p", {}, t("online.turn.answer")),
      pasteBox(play),
    ],
  }));

/** @param {OnlinePlay} play @param {OnlineGame} game @param {"play" | "watch" | "seat"} name @param {string} [about] */
function linkPanel(play, game, name, about = `online.${name}.about`) {
  const { t, ui } = play.services;
  ui.panels.open(() => ({
    name: `${name}-link`,
    title: t(`online.link.${name}`),
    body: [h("p", {}, t(about, otherName(t, game))), boxFor(play, game, name)],
  }));
}

/** For a seat that this browser cannot store. @param {OnlinePlay} play @param {OnlineGame} game */
export const privateLinkPanel = (play, game) => linkPanel(play, game, "seat", "online.seat.only");

/**
 * Tells the other player through the share sheet. The link is the invitation: it opens the game in the browser that has
 * it, and in any other it leads to "This is my seat".
 * @param {OnlinePlay} play @param {OnlineGame} game
 */
export function remind(play, game) {
  const { t } = play.services;
  if (!("share" in navigator)) return linkPanel(play, game, "play");
  const url = play.address(play.lobby.links(game).play ?? "");
  const topic = game.hosting && !game.ledger.guest ? "rematch" : game.ledger.toMove && game.seat ? "move" : "seat";
  return navigator.share({ text: t(`online.reminder.${topic}`), url }).catch(() => {});
}

/** @param {OnlinePlay} play @param {OnlineGame} game */
export function detailsPanel(play, game) {
  const { alerts, services } = play;
  const { panels } = services.ui;
  function putAway() {
    game.putAway(true);
    panels.close();
  }
  openLive(play, game, (t, signal) => {
    const links = play.lobby.links(game);
    const goesOn = game.seat && game.ledger.guest && !game.ledger.over;
    /** @param {string} name @param {string} key @param {() => unknown} run */
    const entry = (name, key, run) => control(name, t(`online.${key}`), run);
    const invitation = () => (game.ledger.guest ? linkPanel(play, game, "play") : invitePanel(play, game));
    const notify = () => alerts.toggleNotifications().then(() => panels.refresh());
    const entries = [
      game.seat && entry("play-link", "link.play", invitation),
      entry("watch-link", "link.watch", () => linkPanel(play, game, "watch")),
      links.seat !== null && entry("seat-link", "link.seat", () => linkPanel(play, game, "seat")),
      links.turn !== null && entry("asLink", "asLink", () => turnPanel(play, game)),
      game.seat && alerts.notifies !== null && entry("notify", alerts.notifies ? "notify.off" : "notify.on", notify),
      goesOn && !game.isPutAway && entry("put-away", "putAway", putAway),
    ];
    const relays = relayList(play, play.lobby.addresses(game.offer), () => game.channel.retry());
    game.subscribe(() => relays.show(game.channel.relays), signal);
    relays.show(game.channel.relays);
    const body = [div("columns online-entries", ...entries), pasteBox(play), relays.element];
    return { name: "online", title: t("online.title"), body };
  });
}
