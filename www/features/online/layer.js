// What an online game adds to the table: its status, its actions and its clocks.

import { stateOf } from "../../net/game/status.js";
import { RANK } from "../../table/scene.js";
import { explainFailure } from "../../text/failure.js";
import { set } from "../../ui/dom.js";
import { ClockFaces } from "../../widgets/clock-faces.js";
import { detailsPanel, invitePanel, privateLinkPanel, remind, turnPanel } from "./panels.js";
import { watchForReceipt } from "./receipt.js";
import { recoverPanel, requestPanel } from "./seat-panels.js";
import { otherName, statusOf } from "./status.js";

/** @import { OnlineGame } from "../../net/game/online-game.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { MaybeAction } from "../../present/layers.js" */
/** @import { Action, Scene } from "../../table/scene.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { OnlineMode } from "./mode.js" */
/** @import { OnlinePlay } from "./online-play.js" */

/** The one thing to do in each state. @type {Partial<Record<ReturnType<typeof stateOf>, keyof typeof REMEDIES>>} */
const REMEDY_FOR = {
  request: "answer",
  unfinished: "bringBack",
  unsent: "asLink",
  unreachable: "showLink",
  inviting: "showLink",
  seatless: "mySeat",
  replaced: "mySeat",
  claimable: "claim",
  joining: "remind",
  recovering: "remind",
  handedOver: "remind",
  overdue: "remind",
  unseen: "remind",
  sent: "remind",
  waiting: "remind",
};

/** @satisfies {Record<string, (play: OnlinePlay, game: OnlineGame) => unknown>} */
const REMEDIES = {
  answer: requestPanel,
  bringBack: (_, game) => game.putAway(false),
  asLink: turnPanel,
  showLink: invitePanel,
  mySeat: recoverPanel,
  claim: (_, game) => game.claimable && game.end("claim"),
  remind,
};

/** @param {OnlinePlay} play @param {OnlineMode} mode @param {Words} t @returns {MaybeAction[]} */
function actionsFor(play, { game, unshown }, t) {
  const { ledger, seat, channel } = game;
  const state = stateOf(game);
  let remedy = !unshown.length && REMEDY_FOR[state];
  // A rematch has its guest already, who needs only to hear of it.
  if (remedy === "showLink" && game.parent) remedy = state === "inviting" ? "remind" : "asLink";
  /** @param {string} name @param {Action["icon"]} icon @param {Action["run"]} run @returns {Action} */
  const action = (name, icon, run) => ({ name, label: t(`online.${name}`), icon, rank: RANK.high, run });
  const rematch = action(seat ? "rematch" : "watchRematch", "again", () => play.rematch(game));
  return [
    remedy && {
      ...action(remedy, undefined, () => REMEDIES[remedy](play, game)),
      main: true,
      quiet: remedy === "remind",
    },
    !game.lasting && seat && action("keep", "link", () => privateLinkPanel(play, game)),
    state === "unsent" && channel.relays.length > 0 && action("retry", "again", () => channel.retry()),
    state === "recovering" && action("askAgain", "again", () => recoverPanel(play, game)),
    ledger.over && (seat || play.lobby.offered(game)) && { ...rematch, name: "rematch", main: true },
    // A result has Details of its own.
    {
      ...action(ledger.over ? "title" : "details", "link", () => detailsPanel(play, game)),
      name: "online",
      rank: RANK.low,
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
    return isOpen ? { ...prompt, note: t("online.rematchOffered", otherName(t, game, offered.by)) } : undefined;
  }
  const status = statusOf(t, game);
  if (state !== "yourMove") return status;
  const isFresh = active && (view.phase === "split" || view.moves === game.moves.length);
  if (!game.lasting) return { ...status, line: prompt.line };
  return isFresh ? { ...prompt, player: null, line: t("online.yourMove.to", { do: prompt.line }) } : undefined;
}

/** @param {OnlinePlay} play @param {Sitting} sitting @param {OnlineMode} mode */
export function attendOnline(play, sitting, mode) {
  const { time, presenter, ui } = play.services;
  const { signal } = sitting;
  const { game } = mode;
  const faces = game.offer.clock && new ClockFaces(time, signal);
  /** @type {unknown} */
  let told = null;
  let shown = "";

  function update() {
    const { clock, complaint } = game;
    const overruled = game.overruled && !game.ledger.over;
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

  /** Once all that has arrived is on the table, the lists are told, and what the status asks for is not talked over. */
  function caughtUp() {
    if (signal.aborted || mode.unshown.length) return;
    const state = stateOf(game);
    if (shown === `${state} ${game.ledger.id}`) return;
    shown = `${state} ${game.ledger.id}`;
    play.alerts.redraw();
    if (!["yourMove", "watching", "over"].includes(state)) presenter.say("");
  }

  game.subscribe(update, signal);
  for (const source of [sitting, game]) source.subscribe(() => queueMicrotask(caughtUp), signal);
  game.channel.urgent = true;
  signal.addEventListener("abort", () => {
    game.channel.urgent = false;
    ui.notices.hide("online");
    set(ui.frame.element, "data-online", false);
    queueMicrotask(() => play.following.leftTable(game));
  });
  if (faces) {
    watchForReceipt(play.services, sitting, game);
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
      return { status: statusFor(play, mode, scene, t), actions: actionsFor(play, mode, t) };
    },
    tap(tap) {
      const isFinal = tap.on === "button" && tap.name === "undo" && !game.myMove && game.moves.length > 0;
      if (isFinal) presenter.say(play.services.t("online.final"), "refused");
      return isFinal;
    },
  });
  update();
}
