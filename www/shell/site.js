// The page that the element is in, and what its owner has set.

import { Listeners } from "../play/listeners.js";
import { VALUES } from "./attributes.js";
import { rememberLanguage } from "./chosen-language.js";

export class Site {
  /** The layouts that the attributes name by address. @type {Partial<import("../storage/layouts.js").Files>} */
  layouts = {};
  /** Aborts when the element leaves the page. Null until it is first ready. @type {AbortSignal | null} */
  connection = null;
  /** Told the name of an attribute that has changed. @type {Listeners<string>} */
  changes = new Listeners();
  #language;

  /**
   * @param {HTMLElement} element @param {boolean} isOwnPage Whether it is on our own page, and not on a club's.
   * @param {import("../text/language.js").Language} language
   */
  constructor(element, isOwnPage, language) {
    this.element = element;
    this.isOwnPage = isOwnPage;
    this.#language = language;
  }

  /** The empty string stands for none. @param {string} name */
  attribute(name) {
    return this.element.getAttribute(name)?.trim() ?? "";
  }

  get mode() {
    return VALUES.mode.find((mode) => mode === this.attribute("mode").toLowerCase()) ?? VALUES.mode[0];
  }

  /** Whether a player may be put in touch with a relay. */
  get allowsRelays() {
    return this.attribute("relays").toLowerCase() !== "off";
  }

  /** The page that links lead to. In the npm package it is the host's own, which a server lacks and a router changes. */
  get linkPage() {
    return new URL("../../index.html", import.meta.url);
  }

  /** Whether a link in this page's address is meant for the element. */
  get opensLinks() {
    return this.isOwnPage || this.linkPage.pathname === location.pathname;
  }

  /** It rejects if the words cannot be fetched. @param {string} lang */
  async chooseLanguage(lang) {
    await this.#language.speak(lang);
    rememberLanguage(this.element, this.isOwnPage, this.#language.t.lang);
    if (this.isOwnPage) document.documentElement.lang = this.#language.t.lang;
  }
}
