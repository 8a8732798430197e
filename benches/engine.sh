#!/usr/bin/env bash
# Times the engine natively, in wasm and against the plain model, in one run.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/lib/common.sh
. scripts/lib/tools.sh

need_build_tools
wasm-pack build --mode no-install --target web --out-dir target/bench-pkg -- --features bench
node benches/engine.js target/bench-pkg
