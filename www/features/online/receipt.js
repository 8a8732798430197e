// Signs the receipt that starts a player's clock, once they have been shown the whole of the other's turn.

import { h } from "../../ui/dom.js";
import { control } from "../../widgets/controls.js";

/** How often a turn that has not been seen yet is looked for on the screen. */
const LOOK_MS = 200;
/** A screen that nobody has touched for longer may have been left on in an empty room. */
const PRESENT_MS = 5 * 60_000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"];

/**
 * @param {import("../feature.js").Services} services @param {import("../../play/sitting.js").Sitting} sitting
 * @param {import("../../net/game/online-game.js").OnlineGame} game
 */
export function watchForReceipt({ stage, t, time, ui }, sitting, game) {
  const { signal } = sitting;
  let touchedAt = performance.now();
  const touch = () => (touchedAt = performance.now());
  for (const name of SIGNS_OF_LIFE) document.addEventListener(name, touch, { signal, capture: true, passive: true });
  // A turn that is being sent from here is one too, since a script plays without touching anything.
  game.subscribe(() => !game.myMove && game.clock.running === game.seat && touch(), signal);

  /** Hides the table, or a player who keeps their hands off it could think for free. */
  const cover = () => ({
    name: "away",
    title: t("online.yourMove"),
    body: [h("p", {}, t("online.covered"))],
    actions: [control("start-clock", t("online.open"), () => (touch(), ui.panels.close()), { kind: "gold" })],
  });

  let cancel = () => {};
  function look() {
    cancel();
    if (signal.aborted || !game.myMove || game.clock.receipt) return ui.panels.shown === "away" && ui.panels.close();
    const { top, bottom } = ui.frame.element.getBoundingClientRect();
    const inView = !document.hidden && bottom > 0 && top < innerHeight && !ui.panels.isOpen && stage.front === sitting;
    if (inView && performance.now() - touchedAt >= PRESENT_MS) ui.panels.open(cover);
    else if (inView && !sitting.cursor.isParked && sitting.seat?.kind === "person") return game.shown();
    cancel = time.after(LOOK_MS, look);
  }
  // A listener must not change the game under those that come after it.
  for (const source of [sitting, game]) source.subscribe(() => queueMicrotask(look), signal);
  queueMicrotask(look);
}
