export type Player = "red" | "blue";
export type Region = "blue" | "green" | "orange" | "pink" | "slate" | "yellow";
export type Side = "basic" | "advanced";
export type Face = "0" | "1" | "2" | "3" | "totem" | "crate";
export type Tile =
  "two-crates" | "two-totems" | "die-twice" | "cream-1" | "cream-00" | "white-0" | "two-crosses" | "cupcake-cross";
export type Bonus =
  | "two-totems"
  | "cream-1"
  | "cream-2"
  | "cream-111"
  | "white-0"
  | "white-3"
  | "two-crosses"
  | "two-cupcakes"
  | "plus-2"
  | "plus-3";
export type Effect = Face | Tile | Bonus;
/** The die of a region, or the tile. */
export type Item = Region | "tile";
/** The half of a split with the tile, or the other. */
export type Group = "tile" | "rest";
export type Ending = "regionFull" | "leafFull" | "cupcakesGone" | "roundLimit";

export interface MapFile {
  name: string;
  rows: string[];
}

export interface SheetFile {
  name: string;
  anthills: number;
  cupcakePoints: number[];
  crateGroups: { crates: number; bonus: Bonus }[];
}

export interface Setup {
  map?: Side | MapFile;
  sheet?: Side | SheetFile;
  /** The splitter of round 1. */
  first?: Player;
  /** 1 to 64 characters. Fresh randomness by default. */
  seed?: string;
  /** Up to 40 characters each. */
  names?: { red?: string; blue?: string };
  rules?: { lastTileCompulsory?: boolean };
}

export interface LegalMove {
  /** Canonical text, for `play`. */
  text: string;
  /** The first word of the text. */
  kind: "roll" | "split" | "take" | "use" | "end" | "write" | "anthill" | "cross" | "totem" | "crate" | "copy" | "skip";
  /** On `split`: the dice that go with the tile. */
  dice?: Region[];
  /** On `take`. */
  take?: Group;
  /** On `use` and `copy`. */
  item?: Item;
  /** On `write`, `anthill` and `cross`. */
  cell?: string;
  /** On `totem`. */
  region?: Region;
  /** On `crate`: the group's number, from 1. */
  group?: number;
  /** On `use` and `copy`: the effect that would open, if one does. */
  opens?: OpenEffect;
  /** On `use` and `copy`: what `legalMoves()` would list next, if an effect opens. */
  next?: LegalMove[];
}

export interface OpenEffect {
  name: Effect;
  /** The kind of step that is due. */
  step: "write" | "cross" | "totem" | "crate" | "copy";
  /** How many of its `steps` are done. */
  done: number;
  steps: number;
  /** The number to write. */
  value: number | null;
  /** The region that the step is bound to. */
  region: Region | null;
  /** The cell that the step must touch. */
  beside: string | null;
  /** Only there if it was earned from a crate group. @internal */
  bonus?: true;
}

export interface CellView {
  name: string;
  region: Region;
  /** As printed: a mark does not change it. */
  icon: "cupcake" | "crate" | null;
  mark: null | { kind: "number"; player: Player; value: number } | { kind: "cross" };
  /** From 0. */
  column: number;
  /** From 0. Odd rows sit half a cell to the right. */
  row: number;
  /** Whether its number cost an anthill. */
  anthill: boolean;
  /** The place in `cells` of the number that the ant trail comes from. @internal */
  trailFrom: number | null;
}

export interface ItemView {
  name: Item;
  /** The die's face, or the tile. */
  effect: Face | Tile;
  /** The region that it is bound to: none for the tile, a 0 or a crate. */
  region: Region | null;
  /** Null before the split. */
  group: Group | null;
  /** Null before the choice. */
  holder: Player | null;
  used: boolean;
  /** Whether each player could start it as things stand. */
  usable: Record<Player, "freely" | "anthill" | "no">;
}

export interface Result {
  winner: Player | null;
  /** All that hold, in this order; `roundLimit`, `resigned` and `time` only alone. */
  reasons: (Ending | "resigned" | "time")[];
}

export interface View {
  /** From 1. A round begins in the phase `roll`. */
  round: number;
  phase: "roll" | "split" | "choose" | "resolve" | "over";
  toMove: Player | null;
  /** In reading order. */
  cells: CellView[];
  /** Each player's spots, the printed ones included. */
  leaves: Record<Region, Record<Player, number>>;
  /** The track's points, the anthills unspent, the cupcakes crossed off, and the crates ticked by group. */
  sheets: Record<Player, { points: number; anthills: number; cupcakes: number; crates: number[] }>;
  /** As if the game ended now. */
  score: Record<Player, number>;
  result: Result | null;
  /** How many moves have been played. */
  moves: number;
  splitter: Player;
  names: { red?: string; blue?: string };
  rules: { lastTileCompulsory: boolean };
  /** The sheet as it is printed. */
  sheet: SheetFile;
  /** The six dice in region order, then the tile. Empty before a roll and once the game is over. */
  items: ItemView[];
  /** The innermost open effect. */
  effect: OpenEffect | null;
  /** `worth` is what the leader would score there. */
  regions: Record<
    Region,
    { sums: Record<Player, number>; leader: Player | null; worth: number; freeCells: number; whiteSpots: number }
  >;
  freeCupcakes: number;
  /** The endings that hold already. If there is one, this round is the last. */
  endings: Ending[];
  /** The tiles of which the next roll draws one. */
  tilesToCome: Tile[];
  /** How many moves had been played when the last turn ended. @internal */
  turnStarted: number;
  /** The same for the turn before it. @internal */
  lastTurnStarted: number;
  /** Whether `end` is the only legal move. @internal */
  usedUp: boolean;
}

/** One thing that a move brought about. `player` made the move; a `group` counts from 1. */
export type GameEvent = { player: Player } & (
  | { kind: "roll"; round: number; faces: Face[]; tile: Tile }
  | { kind: "split"; withTile: Item[]; rest: Item[] }
  | { kind: "take"; take: Group; items: Item[] }
  | { kind: "use"; item: Item; effect: Effect }
  | { kind: "copy"; item: Region; effect: Effect }
  | { kind: "write"; cell: string; region: Region; value: number; anthill: boolean }
  | { kind: "cross"; cell: string; region: Region }
  | { kind: "totem"; region: Region }
  | { kind: "crate"; group: number }
  | { kind: "bonus"; group: number; bonus: Bonus }
  | { kind: "cupcake"; points: number }
  | { kind: "points"; points: number }
  | { kind: "skip"; effect: Effect }
  | { kind: "blocked"; effect: Effect }
  | { kind: "end"; unused: Item[] }
  | { kind: "resign" }
  | { kind: "timeout" }
  | { kind: "over"; result: Result }
);

/** @internal */
export interface PlayedMove {
  text: string;
  kind: LegalMove["kind"] | "resign" | "timeout";
  /** Who moved, or who resigned or ran out of time. */
  player: Player;
  events: GameEvent[];
  /** False for a `use` or `copy` that only opens an effect: the next move belongs to the same tap. */
  endsAction: boolean;
  /** Whether it finishes a turn: a split, or an `end`. */
  endsTurn: boolean;
  /** Whether it is an `end` that was the only legal move. */
  forced: boolean;
}

/** What every refusal throws. Places count from 1. */
export interface MarabuntaError extends Error {
  code: "badSetup" | "badLayout" | "badMove" | "illegalMove" | "badRecord" | "badAction" | "illegalAction";
  reason: string;
  at?: {
    key?: string;
    line?: number;
    column?: number;
    unpairedQuote?: true;
    row?: number;
    token?: number;
    text?: string;
    region?: Region;
    group?: number;
    move?: number;
  };
  /** With `outOfRange`: the least and the most that the number, or the text's length, may be. */
  range?: [number, number];
  /** With `unknownKey` and `unknownValue`, where they are a fixed list: those that are known. */
  allowed?: string[];
}
