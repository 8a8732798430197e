// The name under which a game is saved. With one of its own, a game survives its page being moved or rearranged.

export class Key {
  #field;
  #made = "";
  #copied = false;

  /** @param {HTMLInputElement} field */
  constructor(field) {
    this.#field = field;
    this.#make();
  }

  #make() {
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    this.#field.value = this.#made = `game-${random.toString(36)}`;
    this.#copied = false;
  }

  /** The name in one way's lines. A made-up one differs in each, since a page may hold several of them. @param {string} way */
  nameFor(way) {
    const name = this.#field.value.trim();
    return name === this.#made && way !== "element" ? `${name}-${way}` : name;
  }

  noteCopied() {
    this.#copied = true;
  }

  /** Other choices after a copy are for another game, which must not share the first one's save. A typed name stays. */
  noteChange() {
    if (this.#copied && this.#field.value === this.#made) this.#make();
  }
}
