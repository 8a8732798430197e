// The types of the npm package's element. Importing the package defines <marabunta-game>.
import type { GameEvent, Result } from "./marabunta.js";

export interface MarabuntaEventMap {
  /** After any change of game or position. `record` never holds the seed. */
  "marabunta-change": CustomEvent<{ record: string | null }>;
  "marabunta-move": CustomEvent<{ record: string; move: string }>;
  "marabunta-end": CustomEvent<{ record: string; result: Result }>;
}

export interface MarabuntaGame extends HTMLElement {
  /** Resolves when the element can be used, and rejects with the cause when it cannot start. */
  readonly ready: Promise<void>;
  /** The game as record text, without its seed; `null` with no game. A bad record throws and changes nothing. */
  get record(): string | null;
  set record(text: string);
  /** Plays exactly that move, or throws and changes nothing. */
  play(move: string): GameEvent[];
}

declare global {
  interface HTMLElementTagNameMap {
    "marabunta-game": MarabuntaGame;
  }
  // The events bubble, so any element, the document or the window may listen.
  interface GlobalEventHandlersEventMap extends MarabuntaEventMap {}
}
