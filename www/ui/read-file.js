// The text of a file, whether a player chose it or a site named it.

/** A file has at most 1 MB, and play may add to a record of that size. The engine judges what is within this. */
export const MAX_BYTES = 1_100_000;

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
  return new TextDecoder(encoding).decode(bytes);
}

/** The text at an address that a site's owner gave. @param {string} address */
export async function fetchFile(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(15_000) }).catch(() => null);
  if (!response) throw failure("unreachable", `${address} cannot be reached`);
  if (!response.ok) throw failure("notFound", `${address} answers ${response.status}`, String(response.status));
  if (Number(response.headers.get("content-length")) > MAX_BYTES)
    throw failure("tooLarge", `${address} is larger than 1 MB`);
  return readFile(await response.blob());
}
