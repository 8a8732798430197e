// What an online game adds to the table: its status, its actions, its clocks, and the receipt for a turn that is shown.

import { stateOf } from "../../net/game/status.js";
import { RANK } from "../../table/scene.js";
import { explainFailure } from "../../text/failure.js";
import { set } from "../../ui/dom.js";
import { ClockFaces } from "../../widgets/clock-faces.js";
import { detailsPanel, invitePanel, privateLinkPanel, remind, turnPanel } from "./panels.js";
import { recoverPanel, requestPanel } from "./seat-panels.js";
import { otherName, statusOf } from "./status.js";

/** @import { OnlineGame } from "../../net/game/online-game.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { MaybeAction } from "../../present/layers.js" */
/** @import { Action, Scene } from "../../table/scene.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { OnlineMode } from "./mode.js" */
/** @import { OnlinePlay } from "./online-play.js" */

/** How often a turn that has not been seen yet is looked for on the screen. */
const LOOK_MS = 200;

/** The one thing to do about how a game stands. @param {OnlinePlay} play @param {OnlineGame} game @returns {Omit<Action, "label"> | null} */
function remedyFor(play, game) {
  const asLink = { name: "asLink", run: () => turnPanel(play, game) };
  const showLink = { name: "showLink", run: () => invitePanel(play, game) };
  const reminder = { name: "remind", quiet: true, run: () => remind(play, game) };
  /** @type {Partial<Record<ReturnType<typeof stateOf>, Omit<Action, "label"> | null>>} */
  const remedies = {
    request: { name: "answer", run: () => requestPanel(play, game) },
    unfinished: { name: "bringBack", run: () => game.putAway(false) },
    unsent: asLink,
    unreachable: game.parent ? asLink : showLink,
    inviting: game.parent ? null : showLink,
    seatless: { name: "mySeat", run: () => recoverPanel(play, game) },
    claimable: { name: "claim", run: () => game.claimable && game.end("claim") },
    joining: reminder,
    recovering: reminder,
    handedOver: reminder,
    unseen: reminder,
    sent: reminder,
    waiting: reminder,
  };
  return remedies[stateOf(game)] ?? null;
}

/** @param {OnlinePlay} play @param {OnlineGame} game @param {Words} t @returns {MaybeAction[]} */
function actionsFor(play, game, t) {
  const { ledger, seat } = game;
  const remedy = remedyFor(play, game);
  const offered = play.lobby.offered(game);
  const rematch = seat ? "result.rematch" : "online.watchRematch";
  return [
    remedy && { ...remedy, label: t(`online.${remedy.name}`), main: true },
    !game.lasting &&
      seat && {
        name: "keep",
        label: t("online.keep"),
        icon: "link",
        rank: RANK.high,
        run: () => privateLinkPanel(play, game),
      },
    stateOf(game) === "unsent" &&
      game.channel.relays.length > 0 && {
        name: "retry",
        label: t("online.retry"),
        icon: "again",
        rank: RANK.high,
        run: () => game.channel.retry(),
      },
    ledger.over &&
      (seat || offered) && {
        name: "rematch",
        label: t(rematch),
        icon: "again",
        main: true,
        run: () => play.rematch(game),
      },
    {
      name: "online",
      label: t(ledger.over ? "online.title" : "online.details"),
      icon: "link",
      rank: RANK.low,
      run: () => detailsPanel(play, game),
    },
  ];
}

/** @param {Scene} scene @param {Words} t @param {OnlineMode} mode @returns {Scene} */
function withSend(scene, t, { unshown }) {
  const { phase, effect, toMove } = scene.view;
  if (!scene.active) return toMove && !unshown.length ? { ...scene, primary: null } : scene;
  const sends = phase === "split" || (phase === "resolve" && !effect);
  const isDone = scene.prompt.line === t("do.end");
  return {
    ...scene,
    primary: sends && scene.primary ? { ...scene.primary, label: t("online.send") } : scene.primary,
    prompt: isDone ? { ...scene.prompt, line: t("online.do.send"), note: t("online.final") } : scene.prompt,
  };
}

/** Nothing while the table's own words are the better ones. @param {OnlinePlay} play @param {OnlineMode} mode @param {Scene} scene @param {Words} t */
function statusFor({ lobby }, { game, unshown }, { prompt, view, active }, t) {
  const state = stateOf(game);
  if (unshown.length) return undefined;
  if (state === "over") {
    const offered = lobby.offered(game);
    const isOpen = offered && !offered.game && offered.by !== game.seat;
    return isOpen
      ? { line: t("online.rematchOffered", otherName(t, game, offered.by)), icon: /** @type {const} */ ("again") }
      : undefined;
  }
  const status = statusOf(t, game);
  if (state !== "yourMove") return status;
  const isFresh = active && (view.phase === "split" || view.moves === game.moves.length);
  if (!game.lasting) return { ...status, line: prompt.line };
  return isFresh ? { ...prompt, player: null, line: status.line, note: prompt.line } : undefined;
}

/** Signs the receipt once the whole of the other's turn has been on a screen that can be seen. @param {OnlinePlay} play @param {Sitting} sitting @param {OnlineGame} game */
function watchForReceipt({ services: { stage, time, ui } }, sitting, game) {
  let cancel = () => {};
  function look() {
    cancel();
    if (sitting.signal.aborted || !game.myMove || game.clock.receipt) return;
    const { top, bottom } = ui.frame.element.getBoundingClientRect();
    const inView = !document.hidden && bottom > 0 && top < innerHeight && !ui.panels.isOpen;
    if (inView && stage.shown === sitting && sitting.seat?.kind === "person") game.shown();
    else cancel = time.after(LOOK_MS, look);
  }
  // A listener must not change the game under those that come after it.
  for (const source of [sitting, game]) source.subscribe(() => queueMicrotask(look), sitting.signal);
  queueMicrotask(look);
}

/** @param {OnlinePlay} play @param {Sitting} sitting @param {OnlineMode} mode */
export function attendOnline(play, sitting, mode) {
  const { time, presenter, ui } = play.services;
  const { signal } = sitting;
  const { game } = mode;
  const faces = game.offer.clock && new ClockFaces(time, signal);
  /** @type {unknown} */
  let told = null;

  function update() {
    const { clock, complaint, overruled } = game;
    presenter.draw();
    set(ui.frame.element, "data-online", stateOf(game));
    faces?.show({ left: { red: clock.left("red"), blue: clock.left("blue") }, running: clock.running });
    const news = complaint?.reason ?? (overruled ? "overruled" : null);
    if (news === told) return;
    told = news;
    if (complaint) ui.notices.show("online", (t) => t("online.ignored", { cause: explainFailure(t, complaint) }));
    else if (overruled) ui.notices.show("online", (t) => t("online.overruled"));
    else ui.notices.hide("online");
  }

  game.subscribe(update, signal);
  game.channel.urgent = true;
  signal.addEventListener("abort", () => {
    game.channel.urgent = false;
    ui.notices.hide("online");
    set(ui.frame.element, "data-online", false);
    queueMicrotask(() => play.following.leftTable(game));
  });
  if (faces) {
    watchForReceipt(play, sitting, game);
    presenter.addLayer(sitting, {
      name: "clock",
      tier: "game",
      always: true,
      wants: () => ({ clocks: faces.elements }),
    });
  }
  presenter.addLayer(sitting, {
    name: "online",
    tier: "game",
    scene: (scene, t) => withSend(scene, t, mode),
    wants(scene, t) {
      play.alerts.retitle();
      return { status: statusFor(play, mode, scene, t), actions: actionsFor(play, game, t) };
    },
    tap(tap) {
      const isFinal = tap.on === "button" && tap.name === "undo" && !game.myMove && game.moves.length > 0;
      if (isFinal) presenter.say(play.services.t("online.final"), "refused");
      return isFinal;
    },
  });
  update();
}
