// An element's online games, on the browser's own sockets and storage.

import { Device } from "../../net/device.js";
import { realLine } from "../../net/world.js";
import { SEAT } from "../../storage/games.js";

/** @type {WeakMap<object, Device>} */
const devices = new WeakMap();

/** @param {import("../feature.js").Needs<["engine", "store"]>} host */
export function deviceOf({ engine, store }) {
  /** @type {import("../../net/world.js").Shelf} */
  const shelf = { read: (id) => store.read(SEAT + id), write: (id, text) => void store.write(SEAT + id, text) };
  const device = devices.get(store) ?? new Device({ ...realLine, engine, shelf, page: new URL(location.href) });
  devices.set(store, device);
  return device;
}
