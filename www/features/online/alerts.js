// Tells a player who is looking elsewhere: the lists, the tab's title, a sound, a notification, and an offer of a rematch.

import { waitsForMe } from "../../net/game/status.js";
import { markTab } from "./tab-title.js";
import { otherName } from "./status.js";

/** @import { OnlineGame } from "../../net/game/online-game.js" */

/** Whether the player has asked for notifications. The browser's own leave may have been given for something else. */
const WANTED = "notifications";

export class Alerts {
  /** What each game last waited for, so that only a change calls the player. @type {WeakMap<OnlineGame, string>} */
  #waited = new WeakMap();
  /** @type {WeakSet<OnlineGame>} */
  #rematchTold = new WeakSet();
  #redrawing = false;
  #play;

  /** @param {import("./online-play.js").OnlinePlay} play */
  constructor(play) {
    this.#play = play;
    play.following.changes.add((game) => this.#update(game));
  }

  /** Null where the browser has no notifications, or has been told never to ask. */
  get notifies() {
    if (!("Notification" in window) || !isSecureContext || Notification.permission === "denied") return null;
    return Notification.permission === "granted" && this.#play.services.storage.store.read(WANTED) !== null;
  }

  async toggleNotifications() {
    const { store } = this.#play.services.storage;
    if (this.notifies) store.remove(WANTED);
    else if ((await Notification.requestPermission()) === "granted") store.write(WANTED, "true");
  }

  retitle() {
    const { services, following } = this.#play;
    const count = following.waiting.length;
    markTab(this, count ? services.t("online.yourMove") + (count > 1 ? ` (${count})` : "") : "");
  }

  /** @param {OnlineGame} game */
  #update(game) {
    const waited = this.#waited.get(game);
    const { ledger, seating } = game;
    const waits = ledger.over ? "over" : waitsForMe(game) ? ledger.id + (seating.request?.key ?? "") : "";
    this.#waited.set(game, waits);
    if (waited !== undefined && waits !== waited && game.seat) {
      if (waits === "over") this.#tellEnding(game);
      else if (waits) this.#call(game);
    }
    this.#tellRematch(game);
    this.redraw();
  }

  /** Many games may change in one moment. */
  redraw() {
    if (this.#redrawing) return;
    this.#redrawing = true;
    setTimeout(() => {
      const { presenter, storage, ui } = this.#play.services;
      this.#redrawing = false;
      this.retitle();
      presenter.draw();
      if (ui.panels.shown !== "title" && ui.panels.shown !== "saved") return;
      storage.autosave.flush();
      ui.panels.refresh();
    }, 50);
  }

  /** @param {OnlineGame} game */
  #call(game) {
    const { t, storage } = this.#play.services;
    // Sound is a comfort: if it cannot load, the game goes on in silence.
    if (storage.choices.comforts.sound && !this.#redrawing)
      import("../../table/sound.js").then(({ chime }) => chime()).catch(() => {});
    const key = game.seating.request ? "online.status.request" : "online.moveWith";
    void this.#notify(game, t(key, otherName(t, game)));
  }

  /** @param {OnlineGame} game @param {string} body */
  async #notify(game, body) {
    if (!document.hidden || !this.notifies) return;
    const [title, options] = [this.#play.services.t("title"), { body, tag: game.id }];
    try {
      new Notification(title, options).onclick = () => {
        window.focus();
        void this.#play.show(game);
      };
    } catch {
      // Android shows a notification only through a service worker.
      await (await navigator.serviceWorker.getRegistration())?.showNotification(title, options);
    }
  }

  /**
   * One notice at a time, whatever number of games end. A game that no replay or puzzle covers has its status line.
   * @param {OnlineGame} game @param {string} key @param {string} label @param {() => unknown} run
   */
  #tell(game, key, label, run) {
    const { stage, ui } = this.#play.services;
    if (this.#play.following.onTable === game && stage.front === stage.main && !stage.main?.cursor.isParked) return;
    ui.notices.show("online-news", (t) => t(key, otherName(t, game)), { label, run });
  }

  /** @param {OnlineGame} game */
  #tellEnding(game) {
    const { t } = this.#play.services;
    void this.#notify(game, t("online.overWith", otherName(t, game)));
    this.#tell(game, "online.overWith", "online.open", () => this.#play.show(game));
  }

  /** @param {OnlineGame} game */
  #tellRematch(game) {
    const offered = this.#play.lobby.offered(game);
    if (!offered || offered.game || !game.seat || offered.by === game.seat || this.#rematchTold.has(game)) return;
    this.#rematchTold.add(game);
    this.#tell(game, "online.rematchOffered", "online.accept", () => this.#play.rematch(game));
  }
}
