// With no scripts at all: wasm-pack, and a static server at the checkout's root.
import { test } from "node:test";
import { CHECKOUT } from "../../browser/support/server.js";
import { run } from "../support/outside.js";
import { bothTargetsPlay } from "../support/targets.js";

test("a bare wasm-pack build, and then one for the web target in the same folder", (t) =>
  bothTargetsPlay(t, (pkg, flags) =>
    // Every other test runs the optimised .wasm.
    run("wasm-pack", ["build", "--mode", "no-install", "--no-opt", "--out-dir", pkg, ...flags], CHECKOUT),
  ));
