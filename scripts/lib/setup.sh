# shellcheck shell=bash
# Sourced by every script: finds or installs the tools, and moves to the project's root.
# Tools go in the user's cache folder, so that a second clone reuses them.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

TOOLS="${LOCKSTEP_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/lockstep}"
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK_VERSION=0.21.14
# Debian 12's 108 exits 0, and leaves a module that dies as it starts.
OLDEST_WASM_OPT=121
MAC_CHROME="/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
export PATH="$TOOLS/conda/bin:$TOOLS/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

have() { command -v "$1" >/dev/null 2>&1; }

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

is_mac() { [ "$(uname -s)" = Darwin ]; }

mac_advice() {
  case $1 in
    cc | python3) echo "xcode-select --install" ;;
    chromium*) echo "brew install --cask google-chrome" ;;
    npm) echo "brew install node" ;;
    rsvg-convert) echo "brew install librsvg" ;;
    *) echo "brew install $1" ;;
  esac
}

# Takes the command that is needed, then what apt-get is to install for it.
need_system() {
  local command=$1
  shift
  have "$command" && return
  is_mac && fail "Lockstep needs $command. Run:" "  $(mac_advice "$command")"
  if [ "$(id -u)" != 0 ] || ! have apt-get; then
    fail "Lockstep needs $command. On Debian or Ubuntu, run:" "  sudo apt-get install $*"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_rust() {
  have rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

has_sound_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | awk '{ print $3 + 0 }')
  [ "${version:-0}" -ge "$OLDEST_WASM_OPT" ]
}

install_trunk() {
  if is_mac && have brew; then
    brew install trunk && return
  fi
  cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS" ||
    fail "Trunk could not be compiled, as happens with GCC 16. Install it ready-made, and run this again:" \
      "with your package manager, from https://github.com/trunk-rs/trunk/releases, or by installing micromamba."
}

install_with_conda() {
  local manager
  for manager in micromamba mamba conda; do
    if have "$manager"; then
      echo "Installing Rust for WebAssembly, Trunk and wasm-opt with $manager…" >&2
      "$manager" create -y -q -p "$TOOLS/conda" --override-channels -c conda-forge \
        "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" trunk "binaryen>=$OLDEST_WASM_OPT" >&2 || return 1
      hash -r
      return
    fi
  done
  return 1
}

need_wasm_tools() {
  need_system cc build-essential
  # conda-forge comes first: its Trunk needs no compiling, and its wasm-opt spares Trunk a download from GitHub.
  { has_wasm_rust && have trunk && has_sound_wasm_opt; } || install_with_conda || has_wasm_rust ||
    { have rustup && rustup target add "$WASM_TARGET"; } ||
    fail "Lockstep needs Rust with the $WASM_TARGET target. Install rustup (https://rustup.rs) or micromamba, and run this again."
  have trunk || install_trunk
  cargo fetch --locked --quiet

  # The generator must be exactly the version of the library.
  local version
  version=$(awk -F'"' '$2 == "wasm-bindgen" && /^name/ { getline; print $2 }' Cargo.lock)
  PATH="$TOOLS/wasm-bindgen-$version/bin:$PATH"
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    # With only the crates that it spends its time in optimised, it builds in far less time.
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$TOOLS/wasm-bindgen-$version" \
      --config=profile.release.opt-level=0 \
      --config=profile.release.package.{walrus,wasmparser,wasm-bindgen-cli-support}.opt-level=1
    hash -r
  fi
}

# Trunk takes any wasm-opt on PATH unless it is told a version, which it then downloads.
trunk_release() {
  if has_sound_wasm_opt; then
    trunk "$@" --release --offline
  else
    TRUNK_TOOLS_WASM_OPT="version_$OLDEST_WASM_OPT" trunk "$@" --release
  fi
}

# The command line and the site, both for release. Each spends most of its time on one core.
build_all() {
  need_wasm_tools
  cargo build --locked --release --bin lockstep &
  local command_line=$!
  trunk_release build
  wait "$command_line"
}

# Debian's Firefox, and its WebKit with a screen to open on. The tests skip them on macOS.
need_other_browsers() {
  is_mac && return
  have firefox || need_system firefox-esr --no-install-recommends firefox-esr
  need_system WebKitWebDriver --no-install-recommends webkit2gtk-driver
  need_system xvfb-run xvfb xauth
}

# Takes the Chromium to install if the machine has none.
need_browser_tools() {
  local chromium=$1
  need_system node nodejs
  need_system npm npm
  if [ -z "${CHROMIUM:-}" ] && [ -x "$MAC_CHROME" ]; then
    export CHROMIUM="$MAC_CHROME"
  fi
  [ -n "${CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome ||
    need_system "$chromium" "$chromium"
  if [ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]; then
    npm ci --prefix tests/browser --no-audit --no-fund --loglevel=error
  fi
}
