// dist/ on hosts that are strict, slow, gone or in the middle of an upload.
import { runFolder } from "./support/folder.js";

await runFolder(new URL("hosts/", import.meta.url));
