// The review: a summary that fills in as the coach works, and behind it the mistakes, one at a time.

import { Attempt } from "../../play/attempt.js";
import { Sitting } from "../../play/sitting.js";
import { showAttempt } from "../../present/attempt.js";
import { RANK } from "../../table/scene.js";
import { changed, h } from "../../ui/dom.js";
import { Heading } from "../../widgets/heading.js";
import { Comparison, firstPlay } from "./comparison.js";
import { Findings } from "./findings.js";
import { accuracyBars, luckCard, markKey, outcomeOf, summaryStatus, turningCard } from "./summary.js";
import { Timeline } from "./timeline.js";

/** @import { Decision, ReviewReport, Theme } from "../../../pkg/marabunta.js" */
/** @import { Layer, Wants } from "../../present/layers.js" */
/** @import { Names } from "../../present/names.js" */
/** @import { Action, Scene } from "../../table/scene.js" */
/** @import { Words } from "../../text/words.js" */
/** @import { Services } from "../feature.js" */

/** What is known before the first round is done. @type {ReviewReport} */
const NOTHING_YET = {
  chances: [],
  decisions: [],
  turningPoint: null,
  rolls: [],
  luck: { red: 0, blue: 0 },
  errors: { red: 0, blue: 0 },
  accuracy: { red: null, blue: null },
};

/** @implements {Layer} */
export class Review {
  name = "review";
  modal = true;
  /** @type {"summary" | "luck" | "mistake"} */
  #page = "summary";
  /** The mistake on the table. @type {Comparison | undefined} */
  #comparison;
  #card = h("section", { class: "coach-card" });
  #bars = h("div");
  #key = h("p", { class: "coach-key" });
  #heading = new Heading();
  #findings;
  #services;
  #sitting;
  #side;
  #timeline;
  #wasInReplay;
  #stay;

  /** @param {Services} services @param {Sitting} sitting Its game is over. */
  constructor(services, sitting) {
    const { match, cursor, you } = sitting;
    this.#services = services;
    this.#sitting = sitting;
    this.#side = you ?? match.view.result?.winner ?? "red";
    this.#findings = new Findings(NOTHING_YET, you, false);
    this.#timeline = new Timeline(this.#side, match.view.round, (mistake) => this.#visit(mistake));
    this.#wasInReplay = cursor.isParked;
    cursor.park(match.view.moves);
    this.#stay = services.presenter.addLayer(sitting, this);
    this.signal = this.#stay.signal;
    this.signal.addEventListener("abort", () => this.#comparison?.stop());
    sitting.subscribe(({ kind }) => {
      if (kind === "moves" || kind === "rewind" || !cursor.isParked) this.close();
    }, this.signal);
  }

  close() {
    this.#stay.abort();
    if (!this.#wasInReplay) this.#sitting.cursor.release();
  }

  /** @param {ReviewReport} report @param {boolean} isWhole */
  take(report, isWhole) {
    this.#findings = new Findings(report, this.#sitting.you, isWhole);
    if (this.#page !== "mistake") this.#summarise(this.#page);
    this.#services.presenter.draw();
  }

  /** Puts a mistake's position on the table. @param {Decision} mistake */
  #compare(mistake) {
    this.#comparison?.stop();
    this.#comparison = new Comparison(this.#services, this.#sitting.match, mistake);
    this.#sitting.cursor.park(mistake.at);
    return this.#comparison;
  }

  /** @param {"summary" | "luck"} page */
  #summarise(page) {
    const { chief } = this.#findings;
    this.#page = page;
    if (chief) this.#compare(chief).play("best", Infinity);
    this.#services.presenter.draw();
  }

  /** @param {Decision | undefined} mistake Without one, the summary is shown. */
  #visit(mistake) {
    if (!mistake) return this.#summarise("summary");
    if (this.#page === "mistake" && mistake.at === this.#comparison?.decision.at) return;
    this.#page = "mistake";
    this.#compare(mistake).play("played");
  }

  /** The place among the mistakes of the one on the table. A later report has new copies of them. */
  get #place() {
    return this.#findings.mistakes.findIndex(({ at }) => at === this.#comparison?.decision.at);
  }

  /** Sets the mistake as a puzzle, on a copy of the game. @param {Decision} decision */
  #retry({ at, kind, best, playedLine, round }) {
    const { engine, stage } = this.#services;
    const match = this.#sitting.match.fork(engine, at);
    const task = {
      kind: /** @type {"split" | "choice" | "turn"} */ (kind),
      solution: best,
      played: firstPlay(playedLine),
    };
    const attempt = new Attempt(match, task, this.#services);
    const sitting = new Sitting(match, attempt);
    const back = () => sitting.close();
    stage.putInFront(sitting);
    showAttempt(this.#services, sitting, attempt, (t) => ({
      about: t("review.again", { round }),
      close: { name: "close", label: t("review.title"), icon: "back", run: back },
      onward: { name: "back-to-review", label: t("review.back"), run: back },
    }));
  }

  /** @param {Scene} scene */
  scene(scene) {
    return this.#comparison?.scene(scene) ?? scene;
  }

  /** @param {Scene} scene @param {Words} t @returns {Wants} */
  wants({ called: names }, t) {
    const comparison = this.#page === "mistake" && this.#comparison;
    const wants = comparison ? this.#mistake(t, names, comparison) : this.#summary(t, names);
    const close = { name: "close", label: t("review.close"), run: () => this.close() };
    return { ...wants, actions: [{ ...close, icon: "close" }, ...(wants.actions ?? [])] };
  }

  /** @param {Words} t @param {Names} names @returns {Wants} */
  #summary(t, names) {
    const [findings, side, page] = [this.#findings, this.#side, this.#page];
    const { chief, report, isWhole, theme } = findings;
    const { view } = this.#sitting.match;
    const chart = this.#timeline.element;
    this.#timeline.show(findings, chief, t("review.scrubber"));
    if (changed(this.#card, t, findings, page, names.red, names.blue, chart.parentElement === this.#card)) {
      const parts = { side, rounds: view.round, chart };
      this.#card.replaceChildren(
        ...(page === "luck" ? luckCard(t, names, report, side) : turningCard(t, names, findings, parts)),
      );
      this.#bars.replaceChildren(accuracyBars(t, names, report, side));
      this.#key.replaceChildren(...(chief ? markKey(t, names, chief) : []));
    }
    return {
      header: this.#heading.show(outcomeOf(t, names, view, this.#sitting.you), t("review.title"), this.#key),
      aside: this.#card,
      third: this.#comparison?.third,
      tray: this.#bars,
      status: summaryStatus(t, findings, view.round),
      speech: isWhole ? findings.sentence(t, names).join(" ") : "",
      actions: [
        chief && {
          name: "show-me",
          label: t("review.show", { round: chief.round }),
          main: true,
          run: () => this.#visit(chief),
        },
        isWhole && {
          name: "luck",
          label: t("review.luck"),
          icon: "chart",
          checked: page === "luck",
          run: () => this.#summarise(page === "luck" ? "summary" : "luck"),
        },
        isWhole && theme && this.#lesson(t, theme),
      ],
    };
  }

  /** @param {Words} t @param {Theme} theme @returns {Action} */
  #lesson(t, theme) {
    const run = () => this.#services.go.lesson({ theme });
    return { name: "lesson", label: t("review.lesson"), note: t(`theme.${theme}`), run };
  }

  /** @param {Words} t @param {Names} names @param {Comparison} comparison @returns {Wants} */
  #mistake(t, names, comparison) {
    const { go } = this.#services;
    const { mistakes } = this.#findings;
    const { decision } = comparison;
    const { kind, round, player, theme, at } = decision;
    const title = t("review.mistake", { number: this.#place + 1, count: mistakes.length });
    const about = t(`review.${kind}`, { round, name: names[player] });
    const next = mistakes.at(this.#place + 1);
    const replay = () => go.replay({ at }).then(() => this.#stay.abort());
    this.#timeline.show(this.#findings, mistakes[this.#place], t("review.scrubber"), `${title}. ${about}`);
    return {
      header: this.#heading.show(title, about, this.#timeline.element),
      tray: comparison.tray(t, names),
      status: comparison.status(t, names),
      actions: [
        { name: "retry", label: t("review.retry"), icon: "again", main: true, run: () => this.#retry(decision) },
        theme && this.#lesson(t, theme),
        {
          name: "next",
          label: t(next ? "review.next" : "review.summary"),
          icon: "forward",
          repeats: true,
          run: () => this.#visit(next),
        },
        next && {
          name: "summary",
          label: t("review.summary"),
          icon: "chart",
          rank: RANK.low,
          run: () => this.#visit(undefined),
        },
        { name: "what-if", label: t("whatIf.title"), icon: "pen", rank: RANK.low, run: () => go.whatIf() },
        { name: "replay-here", label: t("review.replay"), icon: "skip", rank: RANK.rare, run: replay },
      ],
    };
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step || this.#page !== "mistake") return false;
    this.#visit(this.#findings.mistakes[this.#place + step]);
    return true;
  }
}
