// What a feature is, and the services that it is given.

/** @import { Match } from "../play/match.js" */
/** @import { Computer, Mode } from "../play/mode.js" */
/** @import { Sitting } from "../play/sitting.js" */
/** @import { MaybeAction } from "../present/layers.js" */

/**
 * @typedef {object} Services
 * @property {import("../text/words.js").Words} t It always speaks the present language.
 * @property {import("../engine/load.js").Engine} engine
 * @property {import("../engine/bot-worker.js").BotWorker} bot
 * @property {import("../play/time.js").Time} time
 * @property {import("../shell/site.js").Site} site
 * @property {import("../play/stage.js").Stage} stage
 * @property {Ui} ui
 * @property {ReturnType<typeof import("../shell/storage.js").openStorage>} storage
 * @property {import("../present/presenter.js").Presenter} presenter
 * @property {import("../shell/opener.js").Opener} open
 * @property {import("../shell/features.js").Features} features
 * @property {Go} go
 */
/**
 * All that lies around and over the table.
 * @typedef {object} Ui
 * @property {import("../shell/frame.js").Frame} frame
 * @property {import("../shell/guard.js").Guard} guard
 * @property {import("../widgets/panels.js").Panels} panels
 * @property {import("../widgets/notices.js").Notices} notices
 */

/**
 * The lists that features add to, each with what it is about and what it holds.
 * @typedef {object} Places
 * @property {{ about: Sitting, entry: MaybeAction }} row The table's actions while a sitting is played.
 * @property {{ about: Sitting, entry: MaybeAction }} result Its actions once a game is over.
 * @property {{ about: Sitting, entry: MaybeAction }} menu
 * @property {{ about: null, entry: MaybeAction }} title Under the title's More.
 * @property {{ about: null, entry: MaybeAction }} opponent Ways to play, beside the computer and two at one screen.
 */
/** @typedef {{ [P in keyof Places]?: (services: Services, about: Places[P]["about"]) => Places[P]["entry"][] }} Entries */

/**
 * The part of a feature that is always loaded. It has `create`, or else `load` to fetch that on demand.
 * @template [Routes={}] What `go` can ask of it.
 * @template [More={}] What else it offers through `features.load`.
 * @typedef {object} Manifest
 * @property {(services: Services) => Routes & More & Hooks} [create] Makes the feature's one instance for an element.
 * @property {() => Promise<{ create: (services: Services) => Routes & More & Hooks }>} [load]
 * @property {URL[]} [styles]
 * @property {(keyof NoInfer<Routes> & string)[]} [routes]
 * @property {Entries} [entries]
 * @property {string} [mode] The name of the mode that its `makeMode` makes. It attends every sitting in that mode.
 * @property {(sitting: Sitting) => unknown} [attends] Whether its `attend` is called for a sitting that comes on the table.
 * @property {(services: Services, signal: AbortSignal) => void} [start] Runs whenever the element enters a page, which it leaves with the signal.
 * @property {(services: Services) => UpNext[] | Promise<UpNext[]>} [upNext] Its rows on a returning player's title.
 * @property {(services: Services, listed: import("../storage/games.js").Listed) => GameState | undefined} [gameState] For a stored game that it plays elsewhere.
 * @property {Backup} [backup] What it adds to the file of all games.
 */
/**
 * @typedef {object} UpNext
 * @property {string} name
 * @property {number} rank The lowest come first, and only a few are shown.
 * @property {string} title
 * @property {string} note
 * @property {string} [picture] Art in a 40 × 40 box.
 * @property {import("../table/icons.js").IconName} [icon] In place of a picture.
 * @property {() => unknown} run
 */
/**
 * @typedef {object} GameState
 * @property {boolean} yours Whether it waits for this player.
 * @property {string} [note] In place of the round or the result.
 * @property {string} [warning]
 * @property {boolean} [keep] Deleting it would lose a seat.
 */
/**
 * @typedef {object} Backup
 * @property {string} key
 * @property {boolean} [isPrivate] Whether what it reads must not be passed on.
 * @property {(services: Services) => unknown} read It may return a promise. `undefined` adds nothing.
 * @property {(services: Services, value: any) => import("../storage/backup.js").Merged | Promise<import("../storage/backup.js").Merged>} merge
 */
/**
 * @typedef {object} Hooks
 * @property {(match: Match, state: any, computer: Computer) => Mode} [makeMode]
 * @property {(sitting: Sitting) => unknown} [attend] Adds the feature's layers.
 * @property {Entries} [entries] Those that need the instance, and so appear once it is made.
 */

/** Turns `A | B` into `A & B`. @template U @typedef {(U extends unknown ? (all: U) => void : never) extends (all: infer I) => void ? I : never} AllOf */
/** @template M @typedef {M extends Manifest<infer Routes, any> ? Routes : never} RoutesOf */
/** @typedef {AllOf<RoutesOf<(typeof import("./index.js").FEATURES)[number]>>} Routes */
/**
 * Every feature's routes. One fetches its feature if need be, and a failure becomes a notice.
 * @typedef {{ [Name in keyof Routes]: (...given: Routes[Name] extends (...given: infer Given) => unknown ? Given : never) => Promise<void> }} Go
 */

export {};
