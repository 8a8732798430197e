// Our own page: the address's parameters become the element's attributes and colours.

import { ATTRIBUTES } from "./shell/attributes.js";
import { chosenLanguage } from "./shell/chosen-language.js";
import { misspelt } from "./shell/complaints.js";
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

// A frame speaks the language of the page around it, where it may look at that.
const around = spoken([frameElement?.closest("[lang]")?.getAttribute("lang")]);
if (around && !game.hasAttribute("lang")) game.lang = around;
document.documentElement.removeAttribute("lang");
document.documentElement.lang = chosenLanguage(game, true);
MarabuntaGame.ownPage = { complaints };
define();
// In a tab of its own the game starts at once, even in the background. A frame waits until it is near the screen.
if (window === top) Reflect.get(game, "ready");
