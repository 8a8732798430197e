// An element's online games, on the browser's own sockets and storage.

import { Device } from "../../net/device.js";
import { realLine } from "../../net/world.js";
import { SEAT } from "../../storage/games.js";

/** @param {import("../feature.js").Services} services */
export function deviceOf({ engine, storage: { store } }) {
  /** @type {import("../../net/world.js").Shelf} */
  const shelf = { read: (id) => store.read(SEAT + id), write: (id, text) => void store.write(SEAT + id, text) };
  return new Device({ ...realLine, engine, shelf, page: new URL(location.href) });
}
