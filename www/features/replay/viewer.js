// The viewer: play, step, scrub and jump through a game, and play on from any position.

import { within } from "../../play/listeners.js";
import { shortNames, verdict } from "../../present/names.js";
import { reportOf, setReport } from "../../present/report.js";
import { narrate } from "../../table/narrate.js";
import { Playback } from "./playback.js";
import { ViewerControls } from "./viewer-controls.js";

export const needs = /** @type {const} */ (["engine", "stage", "presenter", "table", "panels", "frame", "open", "go"]);

/** @type {Record<string, import("./playback.js").Step | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

/** What closes each table's viewer. @type {WeakMap<object, AbortController>} */
const viewers = new WeakMap();

/**
 * Parks the cursor and shows the controls, until the cursor is released.
 * @param {import("../feature.js").Needs<typeof needs>} host
 * @param {{ at: number, closes?: boolean, then?: () => void, playing?: boolean }} options
 *   With `closes` it can be left, and `then` follows.
 */
export function run({ engine, stage, presenter, table, panels, frame, open, go }, { at, closes, then, playing }) {
  if (!stage.sitting) return;
  const { sitting } = stage;
  const { match, cursor } = sitting;
  const hadFocus = frame.hasFocus;
  if (closes) panels.close();
  viewers.get(stage)?.abort();
  const viewing = within(stage.signal);
  const { signal } = viewing;
  viewers.set(stage, viewing);

  // A copy of a game that goes on elsewhere would have hints.
  const forks = () => sitting.mode.saving !== "shared" || Boolean(match.view.result);
  function playOn() {
    const { moves } = cursor.view;
    if (moves === match.view.moves || !forks()) return (cursor.release(), match.view.result && go("result"));
    const branch = match.fork(engine, moves);
    // Comments on later moves are not about the moves that will be played now.
    if (match.meta.report?.comments) setReport(branch, reportOf(match, moves));
    void open.match(branch, { keep: true });
  }
  const leave = closes ? () => (cursor.release(), then?.()) : undefined;
  const isWatched = () => frame.element.isConnected && !document.hidden && !panels.isOpen && stage.front === sitting;
  const playback = new Playback(sitting, isWatched, () => presenter.draw());
  const controls = new ViewerControls(playback, { playOn, leave, whatIf: () => (playback.pause(), go("whatIf")) });

  table.setControls(controls.element);
  signal.addEventListener("abort", () => (playback.pause(), table.setControls(null)));
  cursor.park(at);
  sitting.subscribe(({ kind }) => {
    if (kind === "details") playback.pause();
    if (cursor.isParked) return;
    const hadFocus = frame.hasFocus;
    viewing.abort();
    frame.lead(hadFocus);
  }, signal);
  presenter.accompany(
    {
      key(event) {
        const target = /** @type {Element} */ (event.target);
        if (stage.front !== sitting || target.matches("textarea") || event.altKey || event.metaKey) return false;
        if (event.key === "Escape" && leave) return (leave(), true);
        if (event.key === " " && target === frame.element) return (playback.toggle(), true);
        const step = KEYS[event.key];
        if (!step || target.matches("input")) return false;
        playback.step(step);
        return true;
      },
      amend(scene, t) {
        // A what-if in front of the game is played with the tray's own buttons.
        table.setControls(stage.front === sitting ? controls.element : null);
        if (stage.front !== sitting) return;
        const { view } = cursor;
        const place = controls.show(t, forks());
        const { events, items } = cursor.lastAction();
        const short = shortNames(scene.names);
        // The tray shows the items themselves, so a roll, a split and a choice need no list.
        const brief = events.find(({ kind }) => ["roll", "split", "take"].includes(kind));
        const told = brief
          ? t(`replay.${brief.kind}`, { name: short[brief.player] })
          : narrate(t, short, events, { ...view, items });
        const note = view.result ? t("replay.again") : told || t(view.moves ? "replay.end" : "replay.start");
        scene.prompt = { player: null, line: view.result ? verdict(t, view, short) : place, note };
        return note;
      },
    },
    signal,
  );
  // A review, a puzzle and an online game have their own things to say around the table.
  if (!then && !sitting.mode.saving) go("report", { playback, signal });
  if (playing) playback.toggle();
  if (!panels.isOpen) frame.lead(hadFocus);
}
