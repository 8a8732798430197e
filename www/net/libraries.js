// Other people's code that online play needs. A browser cannot import a package by its name, so scripts/build bundles
// this file as pkg/libraries.js, and that is what the rest imports.

export { sha256 } from "@noble/hashes/sha2.js";
export { base32nopad, base64, hex, utf8 } from "@scure/base";
export { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
export { finalizeEvent, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";
export { encode as qrCode } from "uqr";
