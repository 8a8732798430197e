// dist/ on a club's site.
import { runFolder } from "./support/folder.js";

await runFolder(new URL("site/", import.meta.url));
