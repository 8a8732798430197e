// The types of the npm package's element. Importing the package defines <marabunta-game>; on a server it does nothing.
import type { GameEvent, Player, Result, Setup } from "./marabunta.js";

export interface MarabuntaEventMap {
  /** After any change of game or position. `record` never holds the seed. */
  "marabunta-change": CustomEvent<{ record: string | null }>;
  "marabunta-move": CustomEvent<{ record: string; move: string }>;
  "marabunta-end": CustomEvent<{ record: string; result: Result }>;
}

export interface MarabuntaGame extends HTMLElement {
  /** Resolves when the element can be used, and rejects with the cause when it cannot start. */
  readonly ready: Promise<void>;
  /** The game as record text, without its seed; `null` with no game. A bad record throws and changes nothing; `null` does nothing. */
  get record(): string | null;
  set record(text: string | null | undefined);
  /** Plays exactly that move, or throws and changes nothing. */
  play(move: string): GameEvent[];
  /** This device's seat in an online game, else `null`. */
  readonly seat: Player | null;
  /** Opens an online game, and gives the links for the other player and for watchers. */
  invite(options?: {
    setup?: Omit<Setup, "seed">;
    seat?: Player;
    clock?: { minutes: number; increment?: number };
  }): Promise<{ play: string; watch: string }>;
  /** Joins an online game, and gives the seat, or `null` for a watcher. */
  join(link: string, options?: { name?: string }): Promise<Player | null>;
}

/** What the tag takes in JSX. React sets `record` as a property from version 19. */
export interface MarabuntaProps {
  lang?: string;
  map?: string;
  sheet?: string;
  "last-tile"?: "optional" | "compulsory";
  opponent?: string | number;
  src?: string;
  mode?: "play" | "replay" | "puzzle";
  relays?: string;
  "storage-key"?: string;
  record?: string | null;
  ref?: { current: MarabuntaGame | null } | ((game: MarabuntaGame | null) => void) | null;
  [other: string]: unknown;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "marabunta-game": MarabuntaProps;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "marabunta-game": MarabuntaGame;
  }
  // The events bubble, so any element, the document or the window may listen.
  interface GlobalEventHandlersEventMap extends MarabuntaEventMap {}
}
