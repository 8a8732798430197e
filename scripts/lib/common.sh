# shellcheck shell=bash
# Shared by the scripts, which source it from the checkout's root. Keep to bash 3.2, which macOS ships.

# Outside the checkout, so that a second clone does not pay for the tools again.
cache="${XDG_CACHE_HOME:-$HOME/.cache}/marabunta"
export cache

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
in_ci() { [ -n "${CI:-}" ] && [ "$CI" != false ]; }

die() {
  printf 'error: %s\n' "$1" >&2
  shift
  if [ $# -gt 0 ]; then printf '  %s\n' "$@" >&2; fi
  exit 1
}

# Prints the comment at the top of the running script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "scripts/$(basename "$0")"; }

# Prints a value of wasm-pack.toml, or fails.
setting() {
  local value
  value=$(sed -n "s/^[[:space:]]*$1[[:space:]]*=[[:space:]]*[\"']\([^\"']*\)[\"'].*/\1/p" wasm-pack.toml)
  [ -n "$value" ] || die "wasm-pack.toml has no line $1 = \"...\""
  printf '%s\n' "$value"
}
