// The replay: play, step, scrub and jump through a game, and play on from any position.

import { verdict } from "../../present/names.js";
import { reportOf, setReport } from "../../present/report.js";
import { describeEnd } from "../../table/describe.js";
import { narrate } from "../../table/narrate.js";
import { RANK } from "../../table/scene.js";
import { changed, h, set } from "../../ui/dom.js";
import { Playback } from "./playback.js";
import { editComment } from "./report-form.js";
import { heading } from "./report.js";

/** @import { Sitting } from "../../play/sitting.js" */
/** @import { MaybeAction } from "../../present/layers.js" */
/** @import { Action, Scene, Status } from "../../table/scene.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Services } from "../feature.js" */
/** @import { Step } from "./playback.js" */

/** @type {Record<string, Step | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

/** The author's comment on the move, or else what the move was. @param {Words} t @param {Sitting} sitting @param {Scene} scene @returns {Status} */
function statusOf(t, { match, cursor }, { view, called }) {
  const line = view.result ? verdict(t, view, called) : t("bar.round", { round: view.round });
  const comment = reportOf(match).comments[view.moves];
  // A comment on a split or a choice is read beside the dice.
  if (comment)
    return { icon: "comment", line, note: comment, isLong: view.phase !== "split" && view.phase !== "choose" };
  if (view.result) return { line, note: describeEnd(t, view) };
  const { events, items } = cursor.lastAction();
  return { line, note: narrate(t, called, events, { ...view, items }, true) || t("replay.start") };
}

/** @param {Playback} playback */
function sliderOf(playback) {
  const slider = h("input", { type: "range", class: "replay", min: 0 });
  slider.addEventListener("input", () => playback.jump(playback.stops[Number(slider.value)]));
  return (/** @type {Words} */ t) => {
    const { stops, cursor } = playback;
    const step = stops.indexOf(cursor.view.moves);
    set(slider, "max", stops.length - 1);
    slider.value = String(step);
    set(slider, "aria-label", t("replay.slider"));
    set(slider, "aria-valuetext", t("replay.place", { step, steps: stops.length - 1, round: cursor.view.round }));
    return slider;
  };
}

/** Leaves the replay for the game itself, or for a new one from the position that is shown. @param {Services} services @param {Sitting} sitting */
function playOn({ engine, open }, { match, cursor }) {
  const { moves } = cursor.view;
  if (moves === match.view.moves) return cursor.release();
  const branch = match.branch(engine, moves);
  // Comments on later moves are not about the moves that will be played now.
  setReport(branch, { ...reportOf(match, moves), title: undefined });
  void open.match(branch, { keep: true });
}

/**
 * Parks the cursor and shows the controls, until the cursor is released.
 * @param {Services} services @param {Sitting} sitting @param {import("./manifest.js").Start} start
 */
export function showReplay(services, sitting, { at, isPublished, plays }) {
  const { stage, presenter, ui, go } = services;
  const { match, cursor, mode } = sitting;
  const isWatched = () =>
    ui.frame.element.isConnected && !document.hidden && !ui.panels.isOpen && stage.front === sitting;
  const playback = new Playback(sitting, isWatched, () => presenter.draw());
  const slider = sliderOf(playback);
  const header = h("div", { class: "report" });

  /** @param {Words} t @returns {MaybeAction[]} */
  function actions(t) {
    const { stops, isPlaying } = playback;
    const { moves, result } = cursor.view;
    /** @param {"back" | "forward"} name @returns {Action} */
    const step = (name) => ({
      name,
      label: t(`replay.${name}`),
      icon: name,
      rank: RANK.high,
      repeats: true,
      dimmed: playback.target(name, stops) === undefined,
      run: () => playback.step(name),
    });
    const atEnd = moves === match.view.moves;
    const commented = Object.keys(reportOf(match).comments).map(Number);
    const nextComment = commented.find((place) => place > moves);
    const sign = isPlaying ? "pause" : "play";
    /** @type {Action} */
    const toggle = { name: "playback", label: t(`replay.${sign}`), icon: sign, run: () => playback.toggle() };
    /** @type {MaybeAction} */
    const toComment = commented.length > 0 && {
      name: "next-comment",
      label: t(nextComment === undefined ? "report.first" : "report.next"),
      icon: "comment",
      run: () => playback.jump(nextComment ?? commented[0]),
    };
    // A reader is led from comment to comment, and an author from move to move.
    const onward = (isPublished && nextComment !== undefined && toComment) || step("forward");
    // A copy of a game that goes on elsewhere would have hints.
    const mayBranch = mode.allows.branch || (mode.isGame && Boolean(match.view.result));
    return [
      !isPublished && { name: "close", label: t("replay.leave"), icon: "close", run: () => cursor.release() },
      { ...(isPlaying || atEnd ? toggle : onward), main: true },
      step("back"),
      !atEnd && !isPlaying && step("forward"),
      { name: "slider", label: "", rank: RANK.high, control: slider(t), run() {} },
      toggle,
      toComment,
      (atEnd ? isPublished : mayBranch) && {
        name: "play-on",
        label: t(result ? "replay.finish" : "replay.playOn"),
        icon: "flag",
        rank: RANK.low,
        run: () => playOn(services, sitting),
      },
      mode.isGame &&
        !result && { name: "what-if", label: t("button.whatIf"), icon: "pen", rank: RANK.low, run: () => go.whatIf() },
      mode.isGame &&
        !isPublished && {
          name: "comment",
          label: t("report.comment"),
          icon: "comment",
          rank: RANK.rare,
          run: () => editComment(services, sitting, playback, replay.signal),
        },
    ];
  }

  ui.panels.close();
  stage.uncover(sitting);
  const replay = presenter.addLayer(sitting, {
    name: "replay",
    modal: true,
    scene: (scene, t) => ({ ...scene, prompt: statusOf(t, sitting, scene) }),
    wants({ view, names, prompt }, t) {
      if (changed(header, t, view, names.red, names.blue)) header.replaceChildren(...heading(t, match, view, names));
      return { header, speech: prompt.note, actions: actions(t) };
    },
    key(event) {
      const target = /** @type {Element} */ (event.target);
      if (target.matches("textarea, input:not([type=range])") || event.altKey || event.metaKey) return false;
      const togglesPlay = event.key === " " && target === ui.frame.element;
      if (togglesPlay) playback.toggle();
      const step = KEYS[event.key];
      if (step) playback.step(event.shiftKey ? (step === "back" ? "roundBack" : "roundForward") : step);
      return togglesPlay || step !== undefined;
    },
  });
  sitting.isReport = Boolean(isPublished);
  replay.signal.addEventListener("abort", () => {
    playback.pause();
    sitting.isReport = false;
  });
  cursor.park(at);
  sitting.subscribe(({ kind }) => {
    if (kind === "details") playback.pause();
    if (!cursor.isParked) replay.abort();
  }, replay.signal);
  if (plays) playback.toggle();
  presenter.lead();
}
