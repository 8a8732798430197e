export interface LeagueOptions {
  /** 1 to 80 characters. */
  name: string;
  system: "swiss" | "round-robin";
  /** The rounds of a Swiss league, up to 30. Without it, the league goes on as long as it is paired. */
  rounds?: number;
  /** How often two players meet in a round robin: 1 or 2. */
  legs?: number;
  /** The board and the rules of every game. */
  setup?: Setup;
  /** What draws the lots. Fresh randomness by default. */
  seed?: string;
}

export type LeagueScore = { red: number; blue: number };
/** Who did not play. */
export type LeagueForfeit = Player | "both";
export type LeagueOutcome = { score: LeagueScore } | { forfeit: LeagueForfeit } | { record: string };

export type LeagueAction =
  | { kind: "add"; name: string }
  | { kind: "rename"; player: number; name: string }
  | { kind: "away"; player: number; away: boolean }
  | { kind: "title"; name: string }
  | { kind: "rounds"; rounds: number }
  | { kind: "due"; round: number; day: number; every?: number }
  | { kind: "pair" }
  | { kind: "swap"; round: number; players: number[] }
  | { kind: "seat"; player: number; opponent?: number }
  | { kind: "start"; round: number; table: number; invitation?: string }
  | ({ kind: "result"; round: number; table: number } & LeagueOutcome)
  | { kind: "undo"; change: string };

export interface LeagueResult {
  score?: LeagueScore;
  forfeit?: LeagueForfeit;
  winner: Player | null;
  /** Whether the engine replayed the game. */
  checked: boolean;
  /** The member who gave it, or `null` for an organiser. */
  by: number | null;
  change: string;
}

export interface LeagueTable {
  red: number;
  blue: number;
  result: LeagueResult | null;
  /** The reports that disagree, until an organiser gives the result. */
  dispute: LeagueResult[];
  /** Whether the two have played each other in an earlier Swiss round. */
  repeat: boolean;
  /** In days from 1 January 1970. */
  due: number | null;
  /** @internal Names this game on every device, wherever a merge moves it. */
  key: string;
  /** @internal */
  start: { by: number | null; invitation: string } | null;
}

export interface LeagueRound {
  tables: LeagueTable[];
  bye: number | null;
  repeatBye: boolean;
  due: number | null;
}

export interface LeagueStanding {
  player: number;
  rank: number;
  points: number;
  buchholz: number;
  sonnebornBerger: number;
  difference: number;
  played: number;
  won: number;
  drawn: number;
}

export interface LeagueView {
  name: string;
  system: "swiss" | "round-robin";
  legs: number;
  plannedRounds: number | null;
  seed: string;
  setup: Setup;
  players: { id: number; name: string; away: boolean }[];
  rounds: LeagueRound[];
  standings: LeagueStanding[];
  finished: boolean;
  /** @internal Each player's key, which stays the same when a merge shifts the ids. */
  keys: string[];
  /** @internal How many changes fit nowhere. */
  setAside: number;
  /** @internal */
  lastChange: string | null;
}

/** @internal */
export type LeagueRole = "organiser" | "member" | "watcher";

/** @internal */
export type LeagueFixture = { stage: number; red: string; blue: string };

/** @internal A change names players by their keys. */
export type LeagueChange =
  | { kind: "add" | "rename"; player: string; name: string }
  | { kind: "away"; player: string; away: boolean }
  | { kind: "title"; name: string }
  | { kind: "rounds"; rounds: number }
  | { kind: "due"; round: number; day: number; every: number }
  | { kind: "pair" | "swap"; round: number; players: string[] }
  | { kind: "seat"; round: number; player: string; opponent?: string }
  | { kind: "start"; fixture: LeagueFixture }
  | { kind: "result"; fixture: LeagueFixture; outcome: { score?: LeagueScore; forfeit?: LeagueForfeit } }
  | { kind: "undo"; changes: string[] };

/** @internal */
export interface LeagueStep {
  entry: { id: string; by?: string; change: LeagueChange };
  undone: boolean;
  setAside: boolean;
}

/** @internal */
export interface PastedName {
  name: string;
  doubt: "twice" | "tooLong" | null;
}
