// Which game is shown: a record that a script set, a link, `src`, the last game played here, or none.

import { linkIn } from "../../play/links.js";
import { Match } from "../../play/match.js";
import { openPuzzleKey } from "../../play/puzzles.js";
import { reportOf } from "../../present/report.js";
import { salvaged } from "../../storage/entry.js";
import { openLessonKey } from "../../storage/learning.js";
import { explainFailure } from "../../text/failure.js";
import { fetchFile } from "../../ui/read-file.js";
import { exportRecord } from "../../widgets/files.js";
import { firstGame } from "./first-game.js";

/** @import { Listed } from "../../storage/games.js" */
/** @import { Hooks, Services } from "../feature.js" */

/** @param {Services} services @returns {import("./manifest.js").Arrival & Hooks} */
export function create({ t, engine, time, site, stage, storage, ui: { frame, notices, panels }, open, go }) {
  /** The link that this page was opened with. @type {string | null} */
  let link = null;
  let { mode } = site;
  const original = () => link ?? ((site.mode !== "league" && site.attribute("src")) || null);
  const readLink = () => (site.opensLinks && linkIn(location.hash, "g") !== null ? location.hash : null);

  /** Shows a game without storing it. @param {Match} match @param {number | null} at The move at which it opens as a report. */
  function look(match, at) {
    void open.match(match);
    if (at !== null && stage.main?.match === match) void go.replay({ at, isPublished: true });
  }

  /** @param {{ match: Match, at: number | null }} named */
  function lookAtOriginal({ match, at }) {
    look(match, at);
    if (link && storage.games.list().length === 0) void go.greeting();
  }

  /** @param {unknown} text */
  function showRecord(text) {
    const match = Match.load(engine, text);
    look(match, site.mode === "replay" ? match.view.moves : null);
  }

  /**
   * @template T
   * @param {"record" | "link" | "src"} what @param {() => T} read
   */
  async function reporting(what, read) {
    const value = original() ?? "";
    notices.hide(what);
    try {
      return await read();
    } catch (error) {
      notices.show(what, (t) => t(`notice.${what}`, { value, cause: explainFailure(t, error) }));
      return null;
    }
  }

  async function fetchOriginal() {
    const address = original();
    if (address === null) return null;
    return reporting(link ? "link" : "src", async () => {
      const code = linkIn(address, "g");
      const { record, stopAt } =
        code === null ? { record: await fetchFile(address), stopAt: null } : engine.readLink(code);
      const match = Match.load(engine, record);
      open.source = address;
      // A shared game that is not over is there to be played on.
      const isReport = site.mode === "replay" || (code && match.view.result);
      return { match, at: stopAt ?? (isReport ? (reportOf(match).start ?? match.view.moves) : null) };
    });
  }

  async function showOriginal() {
    const { hasFocus } = frame;
    const named = await frame.whileLoading(t("notice.loading"), fetchOriginal());
    if (hasFocus && !frame.hasFocus) frame.element.focus({ preventScroll: true });
    if (!named) return;
    notices.hide("own");
    lookAtOriginal(named);
    storage.autosave.yieldToSource();
    if (link && link !== location.hash) history.replaceState(history.state, "", link);
  }

  /** @param {Listed} listed */
  async function resume(listed) {
    try {
      await open.saved(listed);
    } catch {
      const remedy = { label: "button.export", run: () => exportRecord(salvaged(listed.text)) };
      return notices.show("damaged", (t) => t("notice.damaged"), remedy);
    }
    const view = stage.main?.view;
    if (site.mode !== "replay" || !view) return;
    // A reader's own game must not pass for the match report that the page names.
    if (original() === null || view.result) void go.replay({ at: view.moves });
    if (open.source) notices.show("own", (t) => t("notice.own"), { label: "menu.original", run: showOriginal });
  }

  /**
   * @param {Promise<unknown>} settingsRead It may still be fetching a map and a sheet.
   * @param {() => unknown} earlyRecord What a script has set by the time it is asked.
   */
  async function openFirst(settingsRead, earlyRecord) {
    const last = storage.autosave.last();
    const { over, savedAt = 0 } = last?.listed.entry ?? {};
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const lesson = storage.store.readJson(openLessonKey(storage));
    storage.store.remove(openLessonKey(storage));
    const first = firstGame({
      mode: site.mode,
      src: site.attribute("src") || null,
      link: readLink(),
      isFramed: window !== top,
      isReload: visit?.type === "reload",
      hasRecord: earlyRecord() !== undefined,
      hasPuzzle: storage.store.read(openPuzzleKey(storage)) !== null,
      last: last && { source: last.source, isOver: Boolean(over), age: time.now() - savedAt },
    });
    link = first.link;
    open.source = first.seen;
    const fetching = Promise.all([first.order.includes("original") ? fetchOriginal() : null, settingsRead]);
    const [named] = await frame.whileLoading(t("notice.loading"), fetching);
    const steps = {
      // A script may set a record at any time while something is being fetched.
      record: () => earlyRecord() !== undefined && reporting("record", () => showRecord(earlyRecord())),
      original: () => named && lookAtOriginal(named),
      async last() {
        if (last) await resume(last.listed);
        if (earlyRecord() !== undefined) await steps.record();
        else if (stage.main && first.over) await steps[first.over]();
      },
      openPuzzle: () => go.resumePuzzle(),
      puzzle: () => go.puzzle(),
      league: () => go.showLeague(),
      title: () => go.title(),
    };
    const before = stage.main;
    for (const step of /** @type {const} */ (["record", ...first.order])) {
      await steps[step]();
      if (stage.main !== before) break;
    }
    if (named && stage.main?.match !== named.match) named.match.free();
    if (lesson && visit?.type === "reload") await go.resumeLesson(lesson);
  }

  /** A game that is only looked at can be kept as it is. @param {import("../../play/sitting.js").Sitting} sitting */
  function canKeep(sitting) {
    const isUnkept = sitting === stage.main && !sitting.mode.saving && storage.autosave.key === null;
    return isUnkept && storage.store.lasting && !storage.games.twinFinder()(sitting.match.record);
  }

  function keep() {
    storage.autosave.keepNow();
    if (storage.games.retry()) notices.show("kept", (t) => t("saved.kept"), { label: "menu.saved", run: showKept });
  }

  function showKept() {
    notices.hide("kept");
    void go.myGames();
  }

  async function followMode() {
    const before = mode;
    mode = site.mode;
    if (mode === "puzzle") return go.puzzle();
    if (mode === "league") return go.showLeague();
    if (before === "league") return openFirst(Promise.resolve(), () => undefined);
    const sitting = stage.main;
    if (before === "puzzle" && !sitting?.mode.isGame) return openFirst(Promise.resolve(), () => undefined);
    if (!sitting) return;
    if (before === "puzzle") panels.close();
    stage.uncover(sitting);
    if (mode === "replay") await go.replay({ at: sitting.match.view.moves, isPublished: true });
    else sitting.cursor.release();
  }

  return {
    openFirst,
    showRecord,
    follow: (attribute) => (attribute === "src" && site.mode !== "league" ? showOriginal() : followMode()),
    // Once a game is stored, a reload is to show that, and opening the link again is to show the link's.
    forgetLink() {
      if (link === location.hash && window === top)
        history.replaceState(history.state, "", location.pathname + location.search);
    },
    followLink() {
      link = readLink();
      if (link) void showOriginal();
    },
    entries: {
      menu: (_, sitting) => [
        canKeep(sitting) && { name: "keep", label: t("saved.keep"), icon: "games", run: keep },
        original() !== null &&
          !sitting.isReport && { name: "original", label: t("menu.original"), icon: "undo", run: showOriginal },
      ],
    },
  };
}
