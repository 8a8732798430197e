// What the relay takes at most. docs/relay.md states the same figures.

/** The Nostr event kind of a Marabunta turn. */
export const KIND = 4771;

export const LIMITS = {
  /** The message that carries one event. */
  eventBytes: 65_536,
  /** From one connection. */
  eventsPerMinute: 300,
  /** Of every sort, and with attempts to connect, from one address. */
  messagesPerMinute: 12_000,
  connections: 1_000,
  /** On one connection. */
  subscriptions: 64,
  /** In one subscription. */
  filters: 200,
  /** In one filter. */
  keys: 1_000,
  /** Sent for one filter. */
  eventsPerFilter: 500,
  /** Waiting for a connection that does not read them. */
  unreadBytes: 16_000_000,
  /** Beyond either of these, the events that came first are dropped. */
  eventsPerAuthor: 2_000,
  storedBytes: 64_000_000,
};

/** @typedef {typeof LIMITS} Limits */
