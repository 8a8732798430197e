// The text of a file, whether a player chose it or a site named it.

/** A file has at most 1 MB, and play may add to a record of that size. The engine judges what is within this. */
export const MAX_BYTES = 1_100_000;
const PATIENCE_MS = 15_000;

/**
 * An error of the page's own, with a `reason` like the engine's.
 * @param {string} reason @param {string} message @param {string} [detail]
 */
const failure = (reason, message, detail) => Object.assign(new Error(message), { reason, detail });

/** A file's text, refused at once if it is over the limit. @param {Blob} file @param {number} [limit] */
export async function readFile(file, limit = MAX_BYTES) {
  if (file.size > limit) throw failure("tooLarge", "the file is too large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows editors may save UTF-16, which starts with a byte-order mark.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    // As a stream, so that a file which ends in the middle of a letter is found to be cut short.
    return new TextDecoder(encoding, { fatal: !encoding }).decode(bytes, { stream: true });
  } catch {
    // Saving a picture or a zip as UTF-8 would not help.
    if (bytes.includes(0)) throw failure("notJson", "the file is not text");
    throw failure("notUtf8", "the file is not in UTF-8");
  }
}

/** The text at an address that a site's owner gave. @param {string} address @param {number} [limit] */
export async function fetchFile(address, limit = MAX_BYTES) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const lost = () => {
    throw failure(signal.aborted ? "tooSlow" : "unreachable", `${address} cannot be read`);
  };
  const response = await fetch(address, { signal }).catch(lost);
  if (!response.ok) throw failure("notFound", `${address} answers ${response.status}`, String(response.status));
  // No header can be trusted for the size: the answer may be compressed, or never end.
  const reader = response.body?.getReader();
  const parts = [];
  for (let size = 0; reader && size <= limit;) {
    const { value } = await reader.read().catch(lost);
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  reader?.cancel().catch(() => {});
  return readFile(new Blob(parts), limit);
}
