// Tells a player who is looking elsewhere: the tab's title, a sound, and a notice about another game.

import { otherName } from "./status.js";

/** @import { Room } from "../../net/room.js" */

export class Alerts {
  /** After how many moves each game last called for this player. @type {WeakMap<Room, number>} */
  #called = new WeakMap();
  /** @type {WeakSet<Room>} */
  #rematchTold = new WeakSet();
  /** The games that were going on when last heard of. @type {WeakSet<Room>} */
  #going = new WeakSet();
  #prefix = "";
  #desk;

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  retitle() {
    const { services, followed } = this.#desk;
    const due = !services.site.connection?.aborted && [...followed].some((room) => room.myMove);
    const prefix = due ? `${services.t("online.tabTitle")} · ` : "";
    const title = prefix + document.title.slice(document.title.startsWith(this.#prefix) ? this.#prefix.length : 0);
    this.#prefix = prefix;
    if (document.title !== title) document.title = title;
  }

  /** @param {Room} room */
  update(room) {
    const desk = this.#desk;
    const {
      ui: { notices },
      storage: { choices },
    } = desk.services;
    this.retitle();
    const topic = `online-${room.id}`;
    const [before, now] = [this.#called.get(room), room.myMove ? room.moves.length : -1];
    this.#called.set(room, now);
    if (!room.ledger.over && (now < 0 || desk.onTable === room)) notices.hide(topic);
    if (now >= 0 && before !== undefined && before !== now) {
      // Sound is a comfort: if it cannot load, the game goes on in silence.
      if (choices.comforts.sound) import("../../table/sound.js").then(({ chime }) => chime()).catch(() => {});
      const remedy = { label: "online.open", run: () => (notices.hide(topic), desk.show(room)) };
      if (desk.onTable !== room) notices.show(topic, (t) => t("online.moveElsewhere", otherName(t, room)), remedy);
    }
    this.#tellEnding(room, topic);
    this.#tellRematch(room, topic);
  }

  /** @param {Room} room @param {string} topic */
  #tellEnding(room, topic) {
    const desk = this.#desk;
    const { notices } = desk.services.ui;
    if (!room.ledger.over) return void this.#going.add(room);
    if (!this.#going.delete(room) || !room.seat || desk.onTable === room) return;
    const remedy = { label: "online.open", run: () => (notices.hide(topic), desk.show(room)) };
    notices.show(topic, (t) => t("online.overElsewhere", otherName(t, room)), remedy);
  }

  /** @param {Room} room @param {string} topic */
  #tellRematch(room, topic) {
    const desk = this.#desk;
    const { notices } = desk.services.ui;
    const offered = desk.device.offered(room);
    if (offered?.room) notices.hide(topic);
    if (!offered || offered.room || offered.by === room.seat || this.#rematchTold.has(room)) return;
    this.#rematchTold.add(room);
    if (!room.seat && desk.onTable !== room) return;
    const remedy = { label: room.seat ? "online.accept" : "online.watch", run: () => desk.rematch(room) };
    notices.show(topic, (t) => t("online.rematchOffered", otherName(t, room, offered.by)), remedy);
  }
}
