// Puts a puzzle on the table. A game that is there stays behind it, untouched.

import { Match } from "../../play/match.js";
import { nextPuzzle, openPuzzleKey, puzzleOfTheDay, wishedFor } from "../../play/puzzles.js";
import { dayOf } from "../../play/rating.js";
import { showAttempt } from "../../present/attempt.js";
import { puzzleStreak } from "../../storage/progress.js";
import { RANK } from "../../table/scene.js";
import { fetchFile } from "../../ui/read-file.js";
import { puzzlesPanel } from "./list.js";
import { PuzzleMode, keepPuzzle } from "./mode.js";

/** @import { Puzzle, Wish } from "../../play/puzzles.js" */
/** @import { Sitting } from "../../play/sitting.js" */
/** @import { Hooks, Services } from "../feature.js" */
/** @import { OpenPuzzle } from "./mode.js" */

const FILE = new URL("../../../puzzles/puzzles.json", import.meta.url);

/** After this long, a page that is there for the day's puzzle shows that again. */
const STALE_MS = 6 * 60 * 60 * 1000;

/** @param {Services} services @returns {import("./manifest.js").Routes & Hooks} */
export function create(services) {
  const { engine, stage, time, open, go, site, storage, ui } = services;
  const { store } = storage;
  const { progress } = storage.games;
  const key = openPuzzleKey(storage);
  /** @type {Puzzle[] | undefined} */
  let fetched;
  /** @returns {Promise<Puzzle[]>} */
  const mined = async () => (fetched ??= JSON.parse(await fetchFile(FILE.href)));

  /** @param {Puzzle} puzzle */
  const isBasic = ({ game }) => JSON.parse(engine.readLink(game).record).setup.map === "basic";

  /** @param {OpenPuzzle} state */
  async function start(state) {
    const match = Match.load(engine, engine.readLink(state.puzzle.game).record);
    const mode = { name: "puzzle", state };
    if (!stage.main?.mode.isGame) return open.match(match, { mode });
    stage.uncover(stage.main);
    await open.inFront(match, mode);
  }

  /** @param {Wish} [wish] @param {string} [last] The id of the one just played. */
  async function puzzle(wish, last) {
    const all = await mined();
    const todays = puzzleOfTheDay(all, time.now());
    const kept = progress.read();
    const others = all.filter((it) => it !== todays);
    const wished = wish ? wishedFor(others, kept, wish).filter((it) => !wish.isBasic || isBasic(it)) : [];
    const chosen = nextPuzzle(wished, kept.puzzles, last) ?? todays;
    await start({ puzzle: chosen, wish: wish ?? {}, day: chosen === todays ? dayOf(time.now()) : undefined });
  }

  /** @param {Sitting} sitting */
  function attend(sitting) {
    const mode = /** @type {PuzzleMode} */ (sitting.mode);
    const { puzzle: shown, wish, day } = mode.state;
    const isInFront = stage.main !== sitting;
    function leave() {
      sitting.close();
      if (!isInFront) void go.title();
    }
    const next = () => ui.notices.attempt(() => puzzle(wish, shown.id));
    keepPuzzle(sitting, mode, { store, progress, key, now: time.now });
    showAttempt(services, sitting, mode, (t) => {
      const run = mode.status === "solved" ? puzzleStreak(progress.read()).now : 0;
      const isTodays = day === dayOf(time.now());
      const grade = t(`puzzle.about.${shown.difficulty ?? "own"}`);
      return {
        about: isTodays ? `${t("puzzle.todays")}.` : grade,
        close: (isInFront || site.mode !== "puzzle") && {
          name: "close",
          label: t("puzzle.leave"),
          icon: "close",
          run: leave,
        },
        onward: {
          name: "next",
          label: t("puzzle.next"),
          note: run > 1 ? t("puzzle.run", { count: run }) : undefined,
          icon: "forward",
          run: next,
        },
        more: {
          name: "puzzles",
          label: t("puzzles.title"),
          icon: "puzzle",
          rank: RANK.low,
          run: () => go.puzzles(),
        },
      };
    });
  }

  return {
    makeMode: (match, state) => new PuzzleMode(match, state, services),
    attend,
    puzzle: (wish) => puzzle(wish),
    async puzzles() {
      ui.panels.open(puzzlesPanel(services, await mined()));
    },
    async resumePuzzle() {
      const state = store.readJson(key);
      // One that cannot be opened must not stand in the way of every later visit.
      store.remove(key);
      const isStale = site.mode === "puzzle" && time.now() - state?.at > STALE_MS;
      if (state?.format === 1 && !isStale) await start(state);
    },
  };
}
