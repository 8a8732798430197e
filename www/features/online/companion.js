// What an online game adds to the table: its status line, its clocks, and the tray's words for sending and waiting.

import { delivered, stateOf } from "../../net/status.js";
import { explainFailure } from "../../text/failure.js";
import { ClockFaces } from "../../widgets/clock-faces.js";
import { gamePanel, invitePanel, turnPanel } from "./game-panel.js";
import { otherName, statusOf } from "./status.js";

/** @import { OnlineMode } from "./mode.js" */
/** @import { Room } from "../../net/room.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Desk } from "./desk.js" */

/** Whether no relay will take what this device has signed. @param {Room} room */
const isStuck = (room) => ["offline", "refused"].includes(stateOf(room)) && !delivered(room);

/** The one thing worth offering beside the status. @param {Desk} desk @param {Room} room */
function remedyFor(desk, room) {
  if (room.claimable) return { name: "claim", run: () => room.claimable && room.end("claim") };
  if (desk.device.invites(room) && !room.ledger.guest) return { name: "showLink", run: () => invitePanel(desk, room) };
  return isStuck(room) ? { name: "asLink", run: () => turnPanel(desk, room) } : null;
}

/** @param {import("../../text/words.js").Words} t @param {Room} room */
function waitingLine(t, room) {
  const { guest, toMove } = room.ledger;
  if (!guest) return t("online.notStarted");
  if (!toMove) return t("online.stopped");
  return isStuck(room) ? t("online.notSent") : t("online.waitingFor", otherName(t, room, toMove));
}

/** @param {import("../../table/scene.js").Scene} scene @param {import("../../text/words.js").Words} t @param {OnlineMode} mode */
function wordTray(scene, t, { room, unshown }) {
  const { phase, effect, toMove } = scene.view;
  if (!scene.active)
    return toMove && !unshown.length ? { ...scene, prompt: { line: waitingLine(t, room) }, primary: null } : scene;
  const sends = phase === "split" || (phase === "resolve" && !effect);
  const isDone = scene.prompt.line === t("do.end");
  return {
    ...scene,
    primary: sends && scene.primary ? { ...scene.primary, label: t("online.send") } : scene.primary,
    prompt: isDone ? { ...scene.prompt, line: t("online.do.send"), note: t("online.final") } : scene.prompt,
  };
}

/** @param {Desk} desk @param {Sitting} sitting @param {OnlineMode} mode */
export function accompany(desk, sitting, mode) {
  const { time, presenter, ui } = desk.services;
  const { signal } = sitting;
  const { room } = mode;
  const clocks = room.offer.clock && new ClockFaces(time, signal);
  let complaint = "";

  function update() {
    presenter.draw();
    const { timing } = room;
    clocks?.show({ left: { red: timing.left("red"), blue: timing.left("blue") }, running: timing.running });
    const fault = room.complaint;
    if (complaint === (fault?.reason ?? "")) return;
    complaint = fault?.reason ?? "";
    if (fault) ui.notices.show("online", (t) => t("online.ignored", { cause: explainFailure(t, fault) }));
    else ui.notices.hide("online");
  }
  const rematch = () => desk.rematch(room).catch((error) => ui.notices.show("online", (t) => explainFailure(t, error)));
  const noteShown = () => !signal.aborted && sitting.seat?.kind === "person" && !document.hidden && room.shown();

  room.subscribe(update, signal);
  // A listener must not change the game under those that come after it.
  sitting.subscribe(() => queueMicrotask(noteShown), signal);
  queueMicrotask(noteShown);
  document.addEventListener("visibilitychange", noteShown, { signal });
  signal.addEventListener("abort", () => {
    ui.notices.hide("online");
    // The table may not have shown all that has arrived.
    queueMicrotask(() => desk.changed(room));
  });
  presenter.addLayer(sitting, {
    name: "clock",
    tier: "game",
    always: true,
    wants: () => ({ clocks: clocks?.elements }),
  });
  presenter.addLayer(sitting, {
    name: "online",
    tier: "game",
    scene: (scene, t) => wordTray(scene, t, mode),
    wants({ active, prompt, view }, t) {
      desk.alerts.retitle();
      const { state, text } = statusOf(t, room, !desk.device.invites(room));
      const remedy = remedyFor(desk, room);
      const isRoutine = active && (state === "yourMove" || state === "sending");
      return {
        status: isRoutine ? undefined : { ...prompt, note: text },
        actions: [
          remedy && { ...remedy, label: t(`online.${remedy.name}`), main: !active },
          view.result &&
            room.seat && { name: "rematch", label: t("result.rematch"), icon: "again", main: true, run: rematch },
          { name: "online", label: t("online.more"), icon: "link", run: () => gamePanel(desk, room) },
        ],
      };
    },
  });
  update();
}
