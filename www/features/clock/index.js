// The clocks on the table, and the pause.

import { ClockFaces } from "../../widgets/clock-faces.js";
import { LocalClock } from "./local-clock.js";

/** @param {import("../feature.js").Services} services */
export const create = ({ stage, time, presenter, storage, ui }) => ({
  /** @param {import("../../play/sitting.js").Sitting} sitting */
  attend(sitting) {
    const { signal } = sitting;
    const faces = new ClockFaces(time, signal);
    const clock = new LocalClock(sitting, time, signal, () => {
      faces.show(clock.reading);
      presenter.draw();
    });
    faces.show(clock.reading);

    // Nobody loses on time at a table that they cannot see.
    function pauseUnseen() {
      clock.pause();
      storage.autosave.flush();
    }
    const sight = new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting || pauseUnseen());
    sight.observe(ui.frame.element);
    signal.addEventListener("abort", () => sight.disconnect());
    document.addEventListener("visibilitychange", () => document.hidden && pauseUnseen(), { signal });
    addEventListener("pagehide", pauseUnseen, { signal });
    stage.turnedAway.add(pauseUnseen, signal);

    /** @param {boolean} paused */
    function setPaused(paused) {
      presenter.say("");
      if (paused) clock.pause();
      else clock.resume();
      presenter.lead();
    }
    presenter.addLayer(sitting, {
      name: "clock",
      tier: "game",
      always: true,
      wants: (_, t) => ({
        clocks: faces.elements,
        actions: [
          clock.canPause && { name: "pause", label: t("clock.pause"), icon: "clock", run: () => setPaused(true) },
        ],
      }),
    });
    presenter.addLayer(sitting, {
      name: "pause",
      tier: "urgent",
      always: true,
      modal: true,
      // A paused game can still be looked through.
      when: () => clock.paused && !sitting.cursor.isParked,
      wants: (_, t) => ({
        status: { icon: "clock", line: t("clock.paused"), note: t("clock.paused.note") },
        actions: [{ name: "resume", label: t("clock.resume"), main: true, run: () => setPaused(false) }],
      }),
    });
  },
});
