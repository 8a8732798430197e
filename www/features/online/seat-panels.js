// Getting a lost seat back: asking for it, answering, and what a browser that lacks the seat is told.

import { SEATS } from "../../net/game/offer.js";
import { button, h } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";
import { pasteBox } from "./invitation.js";
import { storageWarning } from "./parts.js";
import { otherName } from "./status.js";
import { shortCode } from "./summary.js";

/** @import { OnlineGame } from "../../net/game/online-game.js" */
/** @import { OnlinePlay } from "./online-play.js" */

/** @param {OnlinePlay} play @param {OnlineGame} game */
export function recoverPanel(play, game) {
  const { t, ui } = play.services;
  /** @param {import("../../../pkg/marabunta.js").Player} seat */
  function ask(seat) {
    ui.panels.close();
    if (game.seating.canRecover) game.seating.recover(seat);
    void play.show(game);
  }
  ui.panels.open(() => ({
    name: "my-seat",
    title: t("online.mySeat"),
    body: [h("p", {}, t("online.recover.about")), storageWarning(play)],
    actions: SEATS.map((seat) =>
      button(t("online.recover.as", otherName(t, game, seat)), () => ask(seat), {
        class: `button primary ${seat}`,
        "data-action": `seat-${seat}`,
      }),
    ),
  }));
}

/** @param {OnlinePlay} play @param {OnlineGame} game */
export function requestPanel({ services: { t, ui } }, game) {
  const { seating, ledger, referee } = game;
  const { request } = seating;
  if (!request) return;
  const asked = ledger.id;
  /** @param {boolean} yes */
  const answer = (yes) => () => {
    ui.panels.close();
    // What the player was told must still be true.
    if (yes && ledger.id === asked) seating.confirm(request);
    if (!yes) seating.decline(request);
  };
  ui.panels.open(() => {
    const values = { ...otherName(t, game), code: shortCode(request.key) };
    return {
      name: "seat-request",
      title: t("online.request.title", values),
      isQuestion: true,
      body: [
        h("p", {}, t("online.request.about", values)),
        referee.course(ledger.moves).rollDue && h("p", { class: "card" }, t("online.request.roll")),
      ],
      actions: [
        control("decline", t("online.request.no"), answer(false)),
        control("confirm", t("online.request.yes"), answer(true), { kind: "gold" }),
      ],
    };
  });
}

/** An online game without its seat can be played on here, but never unawares. @param {OnlinePlay} play @param {import("../../play/sitting.js").Sitting} sitting */
export function attendCopy(play, sitting) {
  const { t, ui } = play.services;
  const explain = () =>
    ui.panels.open(() => ({
      name: "lost-seat",
      title: t("online.lost.title"),
      body: [h("p", {}, t("online.lost.about")), pasteBox(play)],
    }));
  ui.notices.show("online-copy", (t) => t("online.lost.notice"), { label: "online.lost.title", run: explain });
  sitting.signal.addEventListener("abort", () => ui.notices.hide("online-copy"));
}
