/**
 * One reason for a play: something that it has and a baseline lacks. For a play by itself, the baseline is the position
 * before it. For one of two plays, it is the other's result, and every count but that of `unusable` is then a difference.
 */
export type Why =
  | { kind: "takesLead" | "breaksLead"; region: Region; worth: number }
  | { kind: "extendsLead" | "closesGap" | "leaf" | "enters" | "shutsOut" | "holds"; region: Region }
  | { kind: "points" | "deniesPoints"; points: number }
  | { kind: "bonus" | "towards" | "deniesBonus"; bonus: Bonus }
  | { kind: "crates" | "unusable"; count: number }
  | { kind: "walls" | "room" | "ground"; cells: number }
  | { kind: "reaches" | "guards"; cell: string }
  | { kind: "place"; cell: string; instead: string }
  | { kind: "endsGame" | "playsOn" | "wins" | "draws" | "savesAnthill" | "even" | "nothing" };

/** One of the six lessons on strategy. */
export type Theme = "anthills" | "walls" | "leaves" | "crates" | "splitting" | "ending";

/** A name for a cost: under 0.005, 0.03, 0.08 or 0.2, or more. */
export type Grade = "best" | "good" | "slip" | "mistake" | "blunder";

/** A split, a choice with its turn, or the rest of a turn. */
export interface Play {
  moves: string[];
  /** The mover's chance of winning after those moves, from 0 to 1. */
  chance: number;
  /** Most important first; at least one. For a split, what it is expected to leave the splitter. */
  reasons: Why[];
}

/** An item left unused at `end`, or an effect given up by `skip`, which has no `item`. */
export interface Pass {
  item: Item | null;
  effect: Effect;
  because: "unusable" | "anthill" | "endsGame" | "noGain";
}

/** Its `moves` are those of the master's `chooseTurn`. */
export interface Hint extends Play {
  /** The opponent's expected choice and turn, or turn. Empty after a round's last turn. */
  reply: string[];
  /** The next best play, unless there is no other. At a choice, it takes the other group. */
  runnerUp: Play | null;
  /** What the hint achieves and the runner-up does not. */
  edge: Why[];
  /** What the moves give up, in order. */
  passes: Pass[];
  /** The verdict on the option `own`. */
  own: Rating | null;
}

export interface Analysis {
  /** They add up to 1, a draw counting half. */
  chances: Record<Player, number>;
  /** The hint first. Empty when a roll is due or the game is over. */
  plays: Play[];
}

export interface Rating {
  /** The mover's chance of winning after the play. */
  chance: number;
  /** The chance of winning that it lost, against `best`. */
  cost: number;
  grade: Grade;
  /** The hint's moves, or the play itself when the cost is 0. */
  best: string[];
  /** What `best` achieves and the play does not. When the cost is 0, what the play achieves. */
  reasons: Why[];
  /** The reverse. Empty when the cost is 0. */
  merits: Why[];
  /** What the opponent gets after the play, and would not get after `best`. */
  allowed: Why[];
  /** The lesson for it, if it is an error: a slip or worse. */
  theme: Theme | null;
  /** `best` and the play, each with what should follow up to the end of the round. The reasons compare these. */
  bestLine: string[];
  playedLine: string[];
}

export interface Decision extends Rating {
  round: number;
  player: Player;
  /** A resignation or a loss on time costs the chance that was left, and has no better moves. */
  kind: "split" | "choice" | "turn" | "resign" | "timeout";
  /** The number of moves played before it. */
  at: number;
  /** A choice comes with its turn, though only the choice is priced. */
  played: string[];
  /** Whether nothing else could have been played. */
  forced: boolean;
}

/** `chances[0] + luck.red - errors.red + errors.blue` is the last of `chances`. */
export interface ReviewReport {
  /**
   * Red's chance of winning before round 1 and after each finished round. A game that stops within a round, or by a
   * resignation or on time, has one more: where it stands.
   */
  chances: number[];
  decisions: Decision[];
  /** The place in `decisions` of the error that did most to decide the game, if the player who is behind made one. */
  turningPoint: number | null;
  /** The chance of winning gained from the rolls. One player's gain is the other's loss. */
  luck: Record<Player, number>;
  /** What red gained from each roll. */
  rolls: number[];
  /** The sum of the costs. */
  errors: Record<Player, number>;
  /** From 0 to 100, or `null` until enough has been at stake. */
  accuracy: Record<Player, number | null>;
}
