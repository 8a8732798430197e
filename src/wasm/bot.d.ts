/** Levels 2, 4, 7, 9 and 10. */
export type LevelName = "easy" | "normal" | "hard" | "expert" | "master";
export type LevelNumber = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10;
export type Level = LevelName | LevelNumber | `${LevelNumber}`;

export interface BotOptions {
  level: Level;
  /** 1 to 64 characters. Fresh randomness by default. */
  seed?: string;
  /** 1 to 60,000. A call finishes as soon as it can after this time, and only then may machines differ. */
  millis?: number;
}

/**
 * One reason for a play.
 * @internal
 */
export type Why =
  | { kind: "takesLead"; region: Region; worth: number }
  | { kind: "breaksLead"; region: Region; worth: number }
  | { kind: "extendsLead"; region: Region }
  | { kind: "closesGap"; region: Region }
  | { kind: "leaf"; region: Region }
  | { kind: "points"; points: number }
  | { kind: "bonus"; bonus: Bonus }
  | { kind: "crates"; count: number }
  | { kind: "walls"; cells: number }
  | { kind: "room"; cells: number }
  | { kind: "endsGame" }
  | { kind: "unusable"; count: number }
  | { kind: "even" }
  | { kind: "nothing" };

/** @internal */
export interface Hint {
  /** As the expert's `chooseTurn`. */
  moves: string[];
  /** The mover's chance of winning after those moves, from 0 to 1. */
  chance: number;
  /** Most important first; at least one. For a split, what it is expected to leave the splitter. */
  reasons: Why[];
}

/** @internal */
export interface Decision {
  round: number;
  player: Player;
  kind: "split" | "choice" | "turn";
  /** The number of moves played before it. */
  at: number;
  /** A choice comes with its turn, though only the choice is priced. */
  played: string[];
  /** The same as `played` when the cost is 0. */
  best: string[];
  /** The chance of winning that was lost. */
  cost: number;
  /** What `best` achieves. */
  reasons: Why[];
}

/** @internal */
export interface ReviewReport {
  /** Red's chance of winning before round 1 and after each finished round. */
  chances: number[];
  decisions: Decision[];
  /** The chance of winning gained from the rolls. One player's gain is the other's loss. */
  luck: Record<Player, number>;
  /** The sum of the costs. */
  errors: Record<Player, number>;
}

/** @internal */
export interface SelfPlay {
  rounds: number;
  reasons: Ending[];
  winner: Player | null;
  score: Record<Player, number>;
}
