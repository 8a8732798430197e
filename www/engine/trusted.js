// Under a Trusted Types policy, a Worker starts only from an address that a named policy vouches for.

/** @type {{ createScriptURL(address: string): string } | undefined} */
let policy;

/** For addresses of our own files alone. @param {URL | string} address */
export function trusted(address) {
  try {
    const rules = { createScriptURL: (/** @type {string} */ text) => text };
    policy ??= Reflect.get(globalThis, "trustedTypes")?.createPolicy("marabunta", rules);
  } catch {
    // The site does not list our name. A default policy of its own may still take the plain address.
  }
  return policy?.createScriptURL(String(address)) ?? String(address);
}
