// The script of dist/index.html: the checkout's page, and a copy kept for play with no network.
import { trusted } from "../engine/trusted.js";
import "../page.js";

async function keepOffline() {
  // In an iframe we are a guest on a club's page, and leave nothing behind. Plain http has no service workers.
  if (window.top !== window || !("serviceWorker" in navigator)) return;
  // The first game gets the line to itself.
  await Promise.allSettled([Reflect.get(document.querySelector("marabunta-game") ?? {}, "ready")]);
  const registration = await navigator.serviceWorker.register(trusted("sw.js"), { updateViaCache: "none" });
  registration.active?.postMessage("visit");
  // On a home screen the page may stay open for weeks, and browsers look for a new release only when one opens.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** The usual manifest starts at the bare page. This one names no start, so a home screen keeps the address as it is. */
function keepSettings() {
  if (!document.querySelector("marabunta-game")?.hasAttributes()) return;
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  manifest.href = manifest.dataset.withSettings ?? "";
}

keepSettings();
keepOffline().catch((cause) => console.info("Marabunta will need the network next time:", cause));
