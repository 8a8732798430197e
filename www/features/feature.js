// What the shell can give a screen. A screen names its `needs`, and is handed those and nothing else.

/** @import { Setup } from "../../pkg/marabunta.js" */
/** @import { Match } from "../play/match.js" */
/** @import { Listed } from "../storage/games.js" */

/**
 * @typedef {object} OpenOptions
 * @property {{ name: string, state?: any }} [mode] By default `local`.
 * @property {boolean} [keep] Store it at once, and not only when something is played in it.
 * @property {boolean} [quietly] Without the result of a finished game.
 */
/**
 * The ways to put a game on the table. Each is at once, unless its mode has to be fetched.
 * @typedef {object} Open
 * @property {(setup: Setup, options?: { bots?: import("../play/players.js").Bots, meta?: object, mode?: OpenOptions["mode"] }) => Promise<void>} start
 * @property {(match: Match, options?: OpenOptions) => Promise<void>} match
 * @property {(listed: Listed) => Promise<void>} saved
 * @property {(mode: NonNullable<OpenOptions["mode"]>) => Promise<void>} changeMode Plays on in the same game.
 * @property {(match: Match, mode: NonNullable<OpenOptions["mode"]>) => Promise<AbortController>} inFront As a what-if, until it is aborted.
 * @property {string | null} original The link or `src` that the page was opened with.
 * @property {() => Promise<void>} showOriginal
 */
/**
 * @typedef {object} Services
 * @property {import("../text/words.js").Words} t In the present language.
 * @property {(lang: string) => Promise<void>} chooseLanguage
 * @property {import("../engine/load.js").Engine} engine
 * @property {import("../engine/bot-worker.js").BotWorker} bot
 * @property {import("../play/time.js").Time} time
 * @property {import("../play/stage.js").Stage} stage
 * @property {import("../present/presenter.js").Presenter} presenter
 * @property {import("../table/table.js").Table} table
 * @property {import("../widgets/panels.js").Panels} panels
 * @property {import("../widgets/notices.js").Notices} notices
 * @property {import("../storage/store.js").Store} store
 * @property {import("../storage/games.js").SavedGames} games
 * @property {import("../storage/autosave.js").Autosave} autosave
 * @property {import("../storage/layouts.js").SavedLayouts} layouts
 * @property {import("../storage/choices.js").Choices} choices
 * @property {Partial<import("../storage/layouts.js").Files>} siteLayouts Those that the attributes name by address.
 * @property {Open} open
 * @property {{ offered: boolean, relays: string, connection: AbortSignal | null, catchUp(): void, onRelays(): void }} online
 * @property {(name: string, argument?: any) => Promise<void> | void} go Opens a screen of the shell's list.
 * @property {(work: () => Promise<unknown>) => Promise<void>} attempt Does what may need a download, and says if it fails.
 * @property {(text: string) => void} announce Speaks through the one live region.
 * @property {ShadowRoot} root
 * @property {{ element: HTMLElement, hasFocus: boolean, isFullScreen: boolean, toggleFullScreen(): Promise<void>, lead(hadFocus?: boolean): void,
 *   whileLoading<T>(text: string, work: Promise<T>): Promise<T> }} frame
 * @property {{ noteMove(): void, tapping: boolean }} guard Told when a tap has changed what lies under the finger.
 * @property {boolean} ownPage Whether the element is on our own page, and not on a club's.
 * @property {URL} linkPage The page that links lead to.
 */
/**
 * @template {readonly (keyof Services)[]} Names
 * @typedef {Pick<Services, Names[number]>} Needs
 */
/**
 * A module of this folder. It exports one of `screen`, `run` and `companion`.
 * @typedef {object} ScreenModule
 * @property {readonly (keyof Services)[]} needs
 * @property {URL[]} [styles]
 * @property {(host: any, argument?: any) => import("../widgets/panels.js").Content} [screen] A panel over the table.
 * @property {(host: any, argument?: any) => unknown} [run] Anything else that a button starts.
 * @property {(host: any, sitting: import("../play/sitting.js").Sitting, signal: AbortSignal) => unknown} [companion]
 *   The visible half of a mode. It runs when the game comes to the table, and the signal aborts when that leaves.
 */

export {};
