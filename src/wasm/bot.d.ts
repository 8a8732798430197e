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

/** @internal */
export interface SelfPlay {
  rounds: number;
  reasons: Ending[];
  winner: Player | null;
  score: Record<Player, number>;
}
