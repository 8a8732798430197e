# shellcheck shell=bash disable=SC2154
# Installs what only the tests need: three browser engines, WordPress, two more relays, and two linters.

untested=()

# A part of the suite cannot run: fatal in CI, else said now and again at the end.
cannot_test() {
  if in_ci; then die "$1 is missing and could not be installed, so CI cannot test with it." "$2"; fi
  untested+=("NOT TESTED: $1 is missing. $2")
  shout "NOT TESTED: $1 is missing. $2"
}

shout() {
  local rule='!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!'
  printf '\n%s\n' "$rule" >&2
  printf '!! %s\n' "$@" >&2
  printf '%s\n\n' "$rule" >&2
}

from_apt() {
  have apt-get || return 1
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  if [ "$(id -u)" != 0 ]; then
    # Ask for a password only where somebody can type it.
    have sudo && { sudo -n true 2>/dev/null || { [ -t 0 ] && say "sudo is needed to install $*" && sudo -v; }; } || return 1
    apt=(sudo "${apt[@]}")
  fi
  say "Installing $* with apt-get (a minute or two)"
  if [ -z "${apt_updated:-}" ]; then "${apt[@]}" update || true; fi
  apt_updated=yes
  "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

# is_installed MODULE [NAME]: the tests' own search decides, so that the two cannot disagree.
is_installed() { node --input-type=module -e "import { installed } from './$1'; process.exit(installed('${2:-}') ? 0 : 1)"; }

engine_ok() { is_installed tests/browser/support/engines/find.js "$1"; }

need_chromium() {
  engine_ok chromium || { from_apt chromium && engine_ok chromium; } ||
    die "Chromium is missing and could not be installed; most browser tests need it." \
      "Install Chromium or Chrome, or set MARABUNTA_CHROMIUM to its program."
  # It only makes the tests quicker, so they go on without it.
  if ! have chromium-headless-shell && apt-cache show chromium-headless-shell >/dev/null 2>&1; then
    from_apt chromium-headless-shell || true
  fi
}

need_browsers() {
  need_chromium
  engine_ok firefox || { from_apt firefox-esr && engine_ok firefox; } ||
    cannot_test Firefox "Install it, or set MARABUNTA_FIREFOX to its program."
  engine_ok webkit || { from_apt webkit2gtk-driver xvfb && engine_ok webkit; } ||
    cannot_test WebKit "On Debian or Ubuntu: apt-get install webkit2gtk-driver xvfb"
}

wordpress_ok() { is_installed tests/package/support/wordpress.js; }

# need_wordpress ASKED: Debian's packages bring system services, so they are installed only in CI or when asked for.
need_wordpress() {
  local packages=(wordpress wordpress-theme-twentytwentythree mariadb-server php-cli php-mysql)
  if wordpress_ok; then return; fi
  if { in_ci || [ "$1" = yes ]; } && from_apt "${packages[@]}" && wordpress_ok; then return; fi
  cannot_test WordPress "On Debian, scripts/test --all installs it: ${packages[*]}"
}

second_relay_ok() { is_installed tests/browser/support/second-relay.js; }

# from_pip FOLDER CHECK PACKAGE...: installs into a virtual environment in the cache, unless CHECK passes already.
from_pip() {
  local venv="$cache/$1" check=$2
  shift 2
  if "$check"; then return; fi
  say "Installing $* with pip in $venv"
  { python3 -m venv "$venv" >/dev/null 2>&1 || { from_apt python3-venv && python3 -m venv "$venv"; }; } &&
    "$venv/bin/python" -m pip install -q --disable-pip-version-check "$@" >&2 && "$check"
}

need_second_relay() {
  from_pip nostr-sdk second_relay_ok nostr-sdk==0.45.1 ||
    cannot_test "The second relay" "Install Python 3 with its venv module, so that pip can fetch nostr-sdk."
}

fide_checkers_ok() { is_installed tests/node/support/fide.js; }

need_fide_checkers() {
  from_pip fide fide_checkers_ok gacrux==1.11.65 py4swiss==0.3.1 ||
    cannot_test "FIDE's checker" "Install Python 3.11 with its venv module, so that pip can fetch gacrux and py4swiss."
}

third_relay_ok() { have nostr-rs-relay; }

need_third_relay() {
  if third_relay_ok || use_cached "$cache/cargo/bin" third_relay_ok; then return; fi
  if { have protoc || from_apt protobuf-compiler libprotobuf-dev; } && { pkg-config openssl || from_apt pkg-config libssl-dev; } &&
    from_cargo nostr-rs-relay 0.8.12 third_relay_ok; then return; fi
  cannot_test nostr-rs-relay "Install protoc and OpenSSL's headers, so that cargo can compile it."
}

script_linters_ok() { have shellcheck && have actionlint; }

# Returns non-zero if they are not to be had. They guard no behaviour, so CI goes on without them.
need_script_linters() {
  if script_linters_ok || use_cached "$cache/linters/bin" script_linters_ok ||
    from_conda linters script_linters_ok shellcheck actionlint; then return; fi
  untested+=("NOT CHECKED: the scripts and the workflow. Install shellcheck and actionlint.")
  return 1
}
