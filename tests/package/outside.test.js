// What is released, with other people's programs: npm, WordPress, and browsers other than Chromium.
import { runFolder } from "./support/folder.js";

await runFolder(new URL("outside/", import.meta.url));
