// The viewer: step, scrub and jump through a game, and play on from any position.

import { within } from "../play/listeners.js";
import { shortNames, verdict } from "../present/names.js";
import { icon } from "../table/icons.js";
import { narrate } from "../table/narrate.js";
import { button, h, set, setText } from "../ui/dom.js";

export const needs = /** @type {const} */ (["engine", "stage", "presenter", "table", "panels", "frame", "open"]);

const STEPS = /** @type {const} */ (["roundBack", "back", "forward", "roundForward"]);
/** @type {Record<string, (typeof STEPS)[number] | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

/** What closes each table's viewer. @type {WeakMap<object, AbortController>} */
const viewers = new WeakMap();

/**
 * Parks the cursor and shows the controls, until the cursor is released.
 * @param {import("./host.js").Needs<typeof needs>} host
 * @param {{ at: number, closes?: boolean, then?: () => void }} options With `closes` it can be left, and `then` follows.
 */
export function run({ engine, stage, presenter, table, panels, frame, open }, { at, closes, then }) {
  if (!stage.sitting) return;
  const { sitting } = stage;
  const { match, cursor } = sitting;
  const hadFocus = frame.hasFocus;
  if (closes) panels.close();
  viewers.get(stage)?.abort();
  const viewing = within(stage.signal);
  viewers.set(stage, viewing);

  /** @param {(typeof STEPS)[number]} name @param {number[]} stops */
  function target(name, stops = cursor.stops) {
    const places = name.startsWith("round") ? cursor.rounds : stops;
    const { moves } = cursor.view;
    return /back/i.test(name) ? places.findLast((stop) => stop < moves) : places.find((stop) => stop > moves);
  }
  /** @param {(typeof STEPS)[number]} name */
  function step(name) {
    const to = target(name);
    if (to !== undefined) cursor.park(to, name === "forward");
  }
  function playOn() {
    const { moves } = cursor.view;
    if (moves === match.view.moves) cursor.release();
    else void open.match(match.fork(engine, moves), { keep: true });
  }

  const slider = h("input", { type: "range", min: 0 });
  slider.addEventListener("input", () => cursor.park(cursor.stops[Number(slider.value)]));
  const steps = STEPS.map((name) =>
    h("button", { type: "button", class: "button", "data-action": name, onclick: () => step(name) }, icon(name)),
  );
  const resume = button("", playOn, { class: "button primary", "data-action": "play-on" });
  const onLeave = () => (cursor.release(), then?.());
  const leave =
    closes && h("button", { type: "button", class: "button", "data-action": "leave", onclick: onLeave }, icon("close"));

  table.setControls(h("div", { class: "replay" }, h("div", {}, slider, leave), h("div", {}, ...steps, resume)));
  viewing.signal.addEventListener("abort", () => table.setControls(null));
  cursor.park(at);
  sitting.subscribe(() => {
    if (cursor.isParked) return;
    const hadFocus = frame.hasFocus;
    viewing.abort();
    frame.lead(hadFocus);
  }, viewing.signal);
  presenter.accompany(
    {
      key(event) {
        if (event.key === "Escape" && leave) return (onLeave(), true);
        const name = KEYS[event.key];
        if (!name || event.target === slider || event.altKey || event.metaKey) return false;
        step(name);
        return true;
      },
      amend(scene, t) {
        if (stage.front !== sitting) return;
        const { view, stops } = cursor;
        const index = stops.indexOf(view.moves);
        const place = t("replay.place", { step: index, steps: stops.length - 1, round: view.round });
        set(slider, "max", stops.length - 1);
        slider.value = String(index);
        set(slider, "aria-label", t("replay.slider"));
        set(slider, "aria-valuetext", place);
        setText(resume, t(view.result ? "replay.finish" : "replay.playOn"));
        if (leave) set(leave, "aria-label", t("replay.leave"));
        STEPS.forEach((name, index) => {
          set(steps[index], "aria-label", t(`replay.${name}`));
          set(steps[index], "aria-disabled", String(target(name, stops) === undefined));
        });
        const { events, items } = cursor.lastAction();
        const short = shortNames(scene.names);
        // The tray shows the items themselves, so a roll, a split and a choice need no list.
        const brief = events.find(({ kind }) => ["roll", "split", "take"].includes(kind));
        const note = brief
          ? t(`replay.${brief.kind}`, { name: short[brief.player] })
          : narrate(t, short, events, { ...view, items });
        scene.prompt = {
          player: null,
          line: view.result ? verdict(t, view, short) : place,
          note: note || t("replay.start"),
        };
        return scene.prompt.note;
      },
    },
    viewing.signal,
  );
  if (!panels.isOpen) frame.lead(hadFocus);
}
