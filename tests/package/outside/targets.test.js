// The targets differ only in the JavaScript that wasm-bindgen writes, so this wraps the .wasm that scripts/build
// compiled. cold/ does the same through wasm-pack itself, which compiles again.
import { test } from "node:test";
import { CHECKOUT } from "../../browser/support/server.js";
import { run } from "../support/outside.js";
import { bothTargetsPlay } from "../support/targets.js";

const COMPILED = `${process.env.CARGO_TARGET_DIR ?? "target"}/wasm32-unknown-unknown/release/marabunta.wasm`;

test("the engine for bundlers, as from a bare wasm-pack build, and then for the web in the same folder", (t) =>
  bothTargetsPlay(t, (pkg, flags) => run("wasm-bindgen", [COMPILED, "--out-dir", pkg, ...flags], CHECKOUT)));
