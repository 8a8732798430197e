// Our own page: the address's parameters become the element's attributes and colours.

import { ATTRIBUTES, misspelt } from "./shell/attributes.js";
import { LANGUAGE_KEY, Store } from "./storage/store.js";
import { MarabuntaGame, define } from "./element.js";
import { spoken } from "./text/words.js";

/** A colour and nothing else: no `url()` or `var()`, which could reach beyond the page. @param {string} value */
const isPlainColour = (value) =>
  /^(#[\da-f]+|[a-z]+|(rgb|hsl)a?\([\d\s.,%/deg-]+\))$/i.test(value) && CSS.supports("color", value);

/** @param {string} address */
function isOurs(address) {
  try {
    return new URL(address, location.href).origin === location.origin;
  } catch {
    return false;
  }
}

const game = /** @type {HTMLElement} */ (document.querySelector("marabunta-game"));
const parameters = new URLSearchParams(location.search);
const complaints = misspelt(parameters.keys());

for (const [name, value] of parameters) {
  const property = name.replace(/^(--)?marabunta-/, "--marabunta-");
  if (property.startsWith("--marabunta-")) {
    if (isPlainColour(value.trim())) game.style.setProperty(property, value);
    else complaints.push({ key: "notice.colour", name, value });
  } else if (["src", "map", "sheet"].includes(name) && !isOurs(value)) {
    complaints.push({ key: "notice.foreign", name, value });
  } else if (ATTRIBUTES.includes(name)) {
    game.setAttribute(name, value);
  }
}

const lastChoice = new Store(() => localStorage).read(LANGUAGE_KEY);
document.documentElement.lang = spoken([parameters.get("lang"), lastChoice, ...navigator.languages]) ?? "en";
MarabuntaGame.ownPage = { complaints };
define();
