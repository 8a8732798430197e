// What an online game adds to the table: its status line, its clocks, and the tray's words for sending and waiting.

import { delivered, stateOf } from "../../net/status.js";
import { explainFailure } from "../../text/failure.js";
import { button, h, set, setText } from "../../ui/dom.js";
import { showClocks } from "../../widgets/clock-faces.js";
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

/** @param {Desk} desk @param {Room} room @param {AbortSignal} signal Gives a way to draw it again. */
function statusLine(desk, room, signal) {
  const { host } = desk;
  /** @type {ReturnType<typeof remedyFor>} */
  let remedy = null;
  const text = h("span", {});
  const first = button("", () => remedy?.run(), { class: "button gold" });
  const more = button("", () => gamePanel(desk, room), { "data-action": "online" });
  const line = h("div", { class: "online-status" }, text, first, more);
  signal.addEventListener("abort", () => host.table.setStatus(null));
  return () => {
    const { t, stage } = host;
    // The review borrows the place while it is open.
    if (!line.parentNode && !stage.sitting?.cursor.isParked) host.table.setStatus(line);
    const status = statusOf(t, room, !desk.device.invites(room));
    // The tray already says whose move it is.
    const news = status.state !== "yourMove" && status.state !== "sending" && text.textContent !== status.text;
    if (news) host.announce(status.text);
    remedy = remedyFor(desk, room);
    set(line, "data-state", status.state);
    set(first, "hidden", !remedy);
    set(first, "data-action", remedy?.name);
    setText(text, status.text);
    setText(first, remedy ? t(`online.${remedy.name}`) : "");
    setText(more, t("online.more"));
  };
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
  if (scene.active) {
    if (phase === "split" || (phase === "resolve" && !effect)) scene.primary.label = t("online.send");
    if (scene.prompt.line === t("do.end"))
      Object.assign(scene.prompt, { line: t("online.do.send"), note: t("online.final") });
  } else if (toMove && !unshown.length) {
    scene.prompt = { player: null, line: waitingLine(t, room), note: "" };
    scene.primary = { label: t("online.waiting"), ready: false, quiet: true };
  }
}

/** @param {Desk} desk @param {Sitting} sitting @param {OnlineMode} mode @param {AbortSignal} signal */
export function accompany(desk, sitting, mode, signal) {
  const { host } = desk;
  const { room } = mode;
  const drawStatus = statusLine(desk, room, signal);
  const drawClocks = room.offer.clock && showClocks(host, signal);
  let [complaint, stuck] = ["", false];

  function update() {
    mode.rematch = room.seat ? () => void desk.rematch(room).catch(complain) : null;
    drawStatus();
    if (stuck !== (stuck = isStuck(room))) host.presenter.draw();
    const { timing } = room;
    drawClocks?.({ left: { red: timing.left("red"), blue: timing.left("blue") }, running: timing.running });
    const fault = room.complaint;
    if (complaint === (complaint = fault?.reason ?? "")) return;
    if (fault) host.notices.show("online", (t) => t("online.ignored", { cause: explainFailure(t, fault) }));
    else host.notices.hide("online");
  }
  /** @param {unknown} error */
  const complain = (error) => host.notices.show("online", (t) => explainFailure(t, error));
  const noteShown = () => !signal.aborted && sitting.seat?.offer && !document.hidden && room.shown();

  room.subscribe(update, signal);
  // A listener must not change the game under those that come after it.
  sitting.subscribe(() => queueMicrotask(noteShown), signal);
  queueMicrotask(noteShown);
  document.addEventListener("visibilitychange", noteShown, { signal });
  signal.addEventListener("abort", () => {
    host.notices.hide("online");
    // The table may not have shown all that has arrived.
    queueMicrotask(() => desk.changed(room));
  });
  host.presenter.accompany(
    {
      amend(scene, t) {
        drawStatus();
        desk.alerts.retitle();
        // The sides keep their places under the pencil too.
        if (host.stage.front?.mode.name !== "puzzle") scene.own = room.seat ?? undefined;
        if (host.stage.front !== sitting) return;
        if (!room.seat) scene.without = ["undo", "hint"];
        if (!sitting.cursor.isParked) wordTray(scene, t, mode);
      },
      tap(tap) {
        const isFinal = tap.on === "button" && tap.name === "undo" && host.stage.front === sitting && !room.myMove;
        if (isFinal) host.presenter.say(host.t("online.final"), "refused");
        return isFinal;
      },
    },
    signal,
  );
  update();
}
