// From a pairing to a game on the table, here or online, and from a result to its replay.

import { Match } from "../../play/match.js";
import { freshId } from "../../play/meta.js";
import { keyOf } from "../../storage/games.js";
import { isolated } from "../../text/words.js";
import { online } from "../online/manifest.js";
import { invitationOf } from "./fixtures.js";

/** @import { LeagueTable } from "../../../pkg/marabunta.js" */
/** @import { LeagueCopy } from "./copy.js" */
/** @import { Fixture, Invitation } from "./fixtures.js" */
/** A way to play a table's game. Its words are `league.step.<name>`. @typedef {{ name: string, run: () => unknown }} Way */

export class LeagueGames {
  #services;

  /** @param {import("../feature.js").Services} services @param {import("./leagues.js").Leagues} leagues */
  constructor(services, leagues) {
    this.#services = services;
    leagues.changes.add((copy) => this.#giveWay(copy));
  }

  /** The unfinished game that this device has for a table. @param {LeagueCopy} copy @param {string} key */
  onDevice({ games }, key) {
    const id = Object.keys(games).findLast((id) => games[id].table === key && !games[id].reported);
    return id ? this.#services.storage.games.find(keyOf(id)) : null;
  }

  /** The ways to play an open table from this device, the likeliest first. @param {LeagueCopy} copy @param {Fixture} table @returns {Way[]} */
  ways(copy, table) {
    const { site, open, ui } = this.#services;
    const listed = this.onDevice(copy, table.key);
    const seat = copy.myId === table.red ? "red" : copy.myId === table.blue ? "blue" : null;
    const invitation = invitationOf(table);
    const here = { name: "here", run: () => this.#startHere(copy, table) };
    const resume = listed ? [{ name: "continue", run: () => open.saved(listed) }] : [];
    if (!seat || !copy.isShared || !site.allowsRelays) return listed ? resume : [here];
    const invite = () => ui.notices.attempt(() => this.#invite(copy, table, seat));
    const afresh = { name: invitation ? "again" : "online", run: invite };
    const join = [];
    if (invitation && listed?.id !== invitation.game) {
      if (invitation.host === seat) join.push({ name: "recover", run: () => this.#recover(copy, table, invitation) });
      else join.push({ name: "join", run: () => ui.notices.attempt(() => this.#join(copy, table, invitation)) });
    }
    return [...join, ...resume, afresh, ...(listed && !listed.entry?.shared ? [] : [here])];
  }

  /** Starts or resumes a table's game on this device. @param {LeagueCopy} copy @param {Fixture} table */
  playHere(copy, table) {
    const listed = this.onDevice(copy, table.key);
    return listed ? this.#services.open.saved(listed) : this.#startHere(copy, table);
  }

  /** A way to watch a table's online game, if it has one. @param {LeagueTable} table */
  watching(table) {
    const invitation = invitationOf(table);
    return invitation && this.#services.site.allowsRelays && (() => this.#services.go.onlineLink(invitation.watch));
  }

  /** @param {string} record @param {string} event The league's name. @param {() => void} back */
  async replay(record, event, back) {
    const { engine, open, stage, presenter, ui, go } = this.#services;
    const match = Match.load(engine, record);
    match.annotate("event", event);
    await open.match(match);
    if (stage.main?.match !== match) return;
    presenter.addLayer(stage.main, {
      name: "league",
      always: true,
      wants: (_, t) => ({ actions: [{ name: "close", label: t("league.back"), icon: "close", run: back }] }),
    });
    await go.replay({ at: match.view.moves, isPublished: true });
    // In a club's page, the row that was tapped may have been far below where the table now ends.
    ui.frame.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * A league's game needs no invitation sent by hand, and leads back to the league when it is over.
   * @param {import("../../play/sitting.js").Sitting} sitting @param {LeagueCopy} copy @param {() => void} back
   */
  attend(sitting, copy, back) {
    const { match } = sitting;
    const state = () => /** @type {{ waiting?: boolean, seat?: string } | undefined} */ (sitting.mode.state);
    const isWaiting = () => state()?.waiting && state()?.seat && copy.channel.live;
    this.#services.presenter.addLayer(sitting, {
      name: "league",
      when: () => match.view.result || isWaiting(),
      wants({ names }, t) {
        const player = isolated(names[state()?.seat === "red" ? "blue" : "red"]);
        const waiting = { line: t("league.waiting", { player }), note: t("league.waiting.note") };
        const action = { name: "league", label: t("league.back"), main: true, run: back };
        // By its name, the way back takes the place of the button that sends an invitation.
        return match.view.result
          ? { actions: [action] }
          : { status: waiting, actions: [{ ...action, name: "showLink", quiet: true }] };
      },
    });
  }

  /** @param {LeagueCopy} copy @param {LeagueTable} table */
  #terms({ view }, { red, blue }) {
    const names = { red: view?.players[red - 1].name, blue: view?.players[blue - 1].name };
    return { setup: { ...view?.setup, names }, meta: { strict: true, event: view?.name } };
  }

  /** @param {LeagueCopy} copy @param {Fixture} table */
  #startHere(copy, table) {
    const { setup, meta } = this.#terms(copy, table);
    const id = freshId();
    copy.apply({ kind: "start", ...copy.placeOf(table.key) });
    copy.expect(id, { table: table.key });
    return this.#services.open.start(setup, { meta: { ...meta, id } });
  }

  /** @param {LeagueCopy} copy @param {Fixture} table @param {Invitation["host"]} host */
  async #invite(copy, table, host) {
    const feature = await this.#services.features.load(online);
    const { id, play, watch } = await feature.pair({ ...this.#terms(copy, table), seat: host });
    const invitation = JSON.stringify({ game: id, host, play: copy.sealForMembers(play), watch });
    copy.apply({ kind: "start", ...copy.placeOf(table.key), invitation });
    copy.expect(id, { table: table.key, hosted: true });
  }

  /** @param {LeagueCopy} copy @param {Fixture} table @param {Invitation} invitation */
  async #join(copy, table, { play, host }) {
    const feature = await this.#services.features.load(online);
    const { setup, meta } = this.#terms(copy, table);
    const name = setup.names[host === "red" ? "blue" : "red"];
    const { id } = await feature.joinPaired(copy.openForMembers(play), { name, meta });
    copy.expect(id, { table: table.key });
  }

  /** The player started the game on a device that they no longer have. @param {LeagueCopy} copy @param {Fixture} table @param {Invitation} invitation */
  #recover(copy, table, { game, play }) {
    copy.expect(game, { table: table.key });
    return this.#services.go.onlineLink(copy.openForMembers(play));
  }

  /** When both players start at once, the league keeps one invitation, and the other's host takes that one up. @param {LeagueCopy} copy */
  #giveWay(copy) {
    const { features, stage, storage, ui } = this.#services;
    for (const [id, { table: key, hosted, reported }] of Object.entries(copy.games)) {
      const table = hosted && !reported && copy.table(key);
      const invitation = table && invitationOf(table);
      if (!table || !invitation || invitation.game === id) continue;
      if (!storage.games.find(keyOf(id))?.entry?.mode.state?.waiting) continue;
      copy.expect(id, { table: key, reported: true });
      void ui.notices.attempt(async () => {
        const isWaiting = stage.main?.match.meta.id === id && table[invitation.host] !== copy.myId;
        if (isWaiting) await this.#join(copy, table, invitation);
        (await features.load(online)).discard(id);
      });
    }
  }
}
