// Puts a lesson's position on the table. A game that is there stays behind it, untouched.

import { Attempt } from "../../play/attempt.js";
import { Match } from "../../play/match.js";
import { showAttempt } from "../../present/attempt.js";
import { addLearning, openLessonKey, readLearning } from "../../storage/learning.js";
import { lessonPanel, lessonsPanel } from "./list.js";
import { positionsOn } from "./positions.js";

/** @import { Theme } from "../../../pkg/marabunta.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Hooks, Services } from "../feature.js" */
/** @typedef {{ theme: Theme, index: number }} Place */

class LessonMode extends Attempt {
  name = "lesson";
  // A lesson may call for the last anthill, and every try can be taken back.
  isHarmless = true;
  isLesson = true;

  /** @param {Match} match @param {Place} place @param {Services} services */
  constructor(match, place, services) {
    const { kind, solution } = positionsOn(place.theme)[place.index];
    super(match, { kind, solution: solution.split(", ") }, services);
    this.place = place;
  }
}

/** @param {Services} services @returns {import("./manifest.js").Routes & Hooks} */
export function create(services) {
  const { engine, stage, presenter, open, go, storage, ui } = services;
  const lessons = () => ui.panels.open(() => lessonsPanel(services));

  /** @param {Place} place */
  async function start(place) {
    const match = Match.load(engine, engine.readLink(positionsOn(place.theme)[place.index].game).record);
    const mode = { name: "lesson", state: place };
    if (!stage.main?.mode.isGame) return open.match(match, { mode });
    if (stage.front?.mode.name === "lesson") stage.front.close();
    await open.inFront(match, mode);
  }

  /** @param {Sitting} sitting */
  function attend(sitting) {
    const mode = /** @type {LessonMode} */ (sitting.mode);
    const { theme, index } = mode.place;
    const { length: count, [index]: position } = positionsOn(theme);
    const words = `lesson.${position.id}`;
    const isLast = index + 1 === count;
    const isFromReview = stage.main && presenter.findLayer(stage.main, "review");
    storage.store.put(openLessonKey(storage), JSON.stringify(mode.place));
    sitting.signal.addEventListener("abort", () => storage.store.remove(openLessonKey(storage)));
    async function leave() {
      sitting.close();
      if (!stage.main) await go.title();
      if (!isFromReview) lessons();
    }
    const next = () => ui.notices.attempt(() => (isLast ? leave() : start({ theme, index: index + 1 })));
    sitting.subscribe(({ kind }) => {
      if (kind === "mode" && mode.status === "solved") addLearning(storage.store, { solved: [position.id] });
      // While the rest of the round is played out, the reason stays, and the moves are not narrated in its place.
      if (kind === "moves" && mode.verdict) presenter.say("");
    });
    showAttempt(services, sitting, mode, (t) => ({
      about: t(`theme.${theme}`),
      close: { name: "close", label: t(isFromReview ? "review.title" : "lessons.title"), icon: "back", run: leave },
      onward: {
        name: "next",
        label: isLast ? t("lessons.finish") : t("lessons.next", { number: index + 2, count }),
        icon: "forward",
        run: next,
      },
    }));
    presenter.addLayer(sitting, {
      name: "lesson",
      wants({ view }, t) {
        const { status } = mode;
        if (status === "trying" && view.moves === mode.at)
          return { status: { icon: "rules", line: `${index + 1}/${count} · ${t(words)}`, note: t(`${words}.note`) } };
        if (status === "solved" || status === "shown")
          return {
            status: {
              icon: "check",
              tone: status === "solved" ? "good" : "advice",
              line: t(`attempt.${status}`),
              note: t(`${words}.why`),
            },
          };
      },
    });
  }

  return {
    makeMode: (match, place) => new LessonMode(match, place, services),
    attend,
    lessons,
    resumeLesson: (place) => positionsOn(place.theme)[place.index] && start(place),
    lesson({ theme }) {
      const { solved } = readLearning(storage.store);
      const unsolved = positionsOn(theme).findIndex(({ id }) => !solved.includes(id));
      const begin = () => ui.notices.attempt(() => start({ theme, index: Math.max(unsolved, 0) }));
      ui.panels.open(() => lessonPanel(services, theme, begin));
    },
  };
}
