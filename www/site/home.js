// The script of dist/index.html: the checkout's page, and a copy kept for play with no network.
import { trusted } from "../engine/trusted.js";
import "../page.js";
import { SIDES } from "../play/players.js";

const game = /** @type {import("../element.js").MarabuntaGame} */ (document.querySelector("marabunta-game"));

/** The files that the page's address names. */
const clubFiles = () =>
  ["map", "sheet", "src"]
    .map((name) => game.getAttribute(name)?.trim() ?? "")
    .filter((value) => value && !SIDES.some((side) => side === value.toLowerCase()))
    .map((value) => new URL(value, location.href).href);

async function keepOffline() {
  // In an iframe we are a guest on a club's page, and leave nothing behind. Plain http has no service workers.
  if (window.top !== window || !("serviceWorker" in navigator)) return;
  // The first game gets the line to itself.
  await Promise.allSettled([game.ready]);
  const registration = await navigator.serviceWorker.register(trusted("sw.js"), { updateViaCache: "none" });
  await navigator.serviceWorker.ready;
  (registration.waiting ?? registration.active)?.postMessage({ clubFiles: clubFiles() });
  // On a home screen the page may stay open for weeks, and browsers look for a new release only when one opens.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** The usual manifest starts at the bare page. This one names no start, so a home screen keeps the address as it is. */
function keepSettings() {
  if (!game.hasAttributes()) return;
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  manifest.href = manifest.dataset.withSettings ?? "";
}

keepSettings();
keepOffline().catch((cause) => console.info("Marabunta will need the network next time:", cause));
