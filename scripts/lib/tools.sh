# shellcheck shell=bash disable=SC2154
# Puts the build tools on PATH, installing what is missing without root.
# For each: use the one already there, else the cached one, else install it, else say what to install.

RELEASES=https://github.com/wasm-bindgen

# use_cached FOLDER CHECK: keeps FOLDER first on PATH if CHECK passes with it there.
use_cached() {
  [ -d "$1" ] || return 1
  local before=$PATH
  export PATH="$1:$PATH"
  "$2" && return 0
  export PATH=$before
  return 1
}

# from_conda NAME CHECK PACKAGE...: installs the packages in the cache's folder NAME.
from_conda() {
  local name=$1 check=$2 verb=create
  shift 2
  have micromamba || return 1
  say "Installing $* with micromamba in $cache/$name"
  if [ -d "$cache/$name/conda-meta" ]; then verb=install; fi
  micromamba "$verb" -q -y -p "$cache/$name" --override-channels -c conda-forge "$@" >&2 &&
    use_cached "$cache/$name/bin" "$check"
}

# from_release URL PROGRAM CHECK: unpacks one program from an archive that its makers publish.
from_release() {
  have curl || return 1
  mkdir -p "$cache/prebuilt"
  curl -fsSL --connect-timeout 5 --max-time 120 -o "$cache/prebuilt/$2.tar.gz" "$1" 2>/dev/null &&
    tar -xzf "$cache/prebuilt/$2.tar.gz" -C "$cache/prebuilt" --strip-components 1 "$(basename "$1" .tar.gz)/$2" &&
    use_cached "$cache/prebuilt" "$3"
}

# This machine, as the names of those archives have it.
platform() {
  case "$(uname -s) $(uname -m)" in
    "Darwin arm64") echo aarch64-apple-darwin ;;
    "Darwin x86_64") echo x86_64-apple-darwin ;;
    *) echo "$(uname -m)-unknown-linux-musl" ;;
  esac
}

# from_cargo CRATE VERSION CHECK [FLAG...]. Not --locked: some mirrors lack the yanked crates that old lock files name.
from_cargo() {
  local crate=$1 version=$2 check=$3
  shift 3
  say "Compiling $crate $version into $cache/cargo (a few minutes, once)"
  # Unoptimised, since a tool runs for seconds and takes four times as long to optimise as to compile.
  # From the cache's folder, so that this project's .cargo/config.toml does not apply.
  (mkdir -p "$cache" && cd "$cache" && CARGO_PROFILE_DEV_DEBUG=false \
    cargo install -q "$crate" --version "$version" --root "$cache/cargo" --force --debug "$@") &&
    use_cached "$cache/cargo/bin" "$check"
}

rust_ok() {
  have cargo && have rustc && [ -d "$(rustc --print sysroot 2>/dev/null)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  local rust
  rust=$(setting rust)
  if rust_ok || use_cached "$cache/conda/bin" rust_ok; then return; fi
  if have rustup; then
    say "Adding Rust's WebAssembly target with rustup"
    if rustup target add wasm32-unknown-unknown && rust_ok; then return; fi
    say "rustup could not add it"
  fi
  from_conda conda rust_ok "rust=$rust" "rust-std-wasm32-unknown-unknown=$rust" \
    "wasm-pack=$(setting wasm-pack)" "binaryen=$(setting binaryen)" ||
    die "Rust with the wasm32-unknown-unknown target is missing, and could not be installed." \
      "Install Rust from https://rustup.rs (or install micromamba), then run this again."
}

wasm_pack_ok() { wasm-pack --version >/dev/null 2>&1; }

need_wasm_pack() {
  local version
  version=$(setting wasm-pack)
  wasm_pack_ok || use_cached "$cache/prebuilt" wasm_pack_ok || use_cached "$cache/cargo/bin" wasm_pack_ok ||
    use_cached "$cache/wasm-pack/bin" wasm_pack_ok || from_conda wasm-pack wasm_pack_ok "wasm-pack=$version" ||
    from_release "$RELEASES/wasm-pack/releases/download/v$version/wasm-pack-v$version-$(platform).tar.gz" wasm-pack wasm_pack_ok ||
    from_cargo wasm-pack "$version" wasm_pack_ok ||
    die "wasm-pack is missing, and could not be installed." "Run: cargo install wasm-pack --version $version"
}

bindgen_ok() { [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$(setting wasm-bindgen)" ]; }

need_bindgen() {
  local version locked
  version=$(setting wasm-bindgen)
  locked=$(sed -n '/^name = "wasm-bindgen".\{0,1\}$/{n;s/version = "\(.*\)".*/\1/p;}' Cargo.lock)
  [ "$version" = "$locked" ] ||
    die "wasm-pack.toml pins wasm-bindgen $version, but Cargo.lock has ${locked:-none}." "Make the two equal."
  bindgen_ok || use_cached "$cache/prebuilt" bindgen_ok || use_cached "$cache/cargo/bin" bindgen_ok ||
    from_release "$RELEASES/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-$(platform).tar.gz" wasm-bindgen bindgen_ok ||
    from_cargo wasm-bindgen-cli "$version" bindgen_ok --no-default-features --bin wasm-bindgen ||
    die "wasm-bindgen $version is missing, and could not be installed." \
      "Run: cargo install wasm-bindgen-cli --version $version"
}

wasm_opt_ok() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p')
  [ "${version:-0}" -ge "$(setting binaryen)" ]
}

need_wasm_opt() {
  local version from_npm="$cache/binaryen-npm"
  version=$(setting binaryen)
  if wasm_opt_ok || use_cached "$cache/binaryen/bin" wasm_opt_ok || use_cached "$from_npm/node_modules/.bin" wasm_opt_ok ||
    from_conda binaryen wasm_opt_ok "binaryen=$version"; then return; fi
  say "Installing wasm-opt $version with npm in $from_npm"
  mkdir -p "$from_npm"
  npm install --prefix "$from_npm" --no-audit --no-fund --loglevel=error "binaryen@$version" >&2 || true
  use_cached "$from_npm/node_modules/.bin" wasm_opt_ok ||
    die "wasm-opt $version or later is missing, and could not be installed." \
      "Install Binaryen: brew install binaryen, or https://github.com/WebAssembly/binaryen/releases"
}

node_ok() {
  local oldest
  oldest=$(setting node)
  have npm && have node &&
    [ "$(printf '%s\n' "$oldest" "$(node --version | tr -d v)" | sort -t. -k1,1n -k2,2n | head -n 1)" = "$oldest" ]
}

need_node() {
  node_ok || use_cached "$cache/node/bin" node_ok || from_conda node node_ok "nodejs>=$(setting node)" ||
    die "Node.js $(setting node) or later, with npm, is missing." "Install it from https://nodejs.org, then run this again."
  # A linked node_modules belongs to another checkout, which keeps it up to date.
  if [ -L node_modules ] || cmp -s package-lock.json node_modules/.installed-from; then return; fi
  say "Installing the JavaScript tools (npm ci)"
  npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error >&2
  cp package-lock.json node_modules/.installed-from
}

need_build_tools() {
  need_node
  need_rust
  need_wasm_pack
  need_bindgen
  need_wasm_opt
}

need_rust_linters() {
  if cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1; then return; fi
  say "Adding clippy and rustfmt with rustup"
  rustup component add clippy rustfmt || die "clippy or rustfmt is missing." "Install them as you installed Rust."
}
