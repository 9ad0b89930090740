# shellcheck shell=bash
# Sourced by every script: finds or installs the tools, and moves to the project's root.
# Tools go in the user's cache folder, so that a second clone reuses them.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

TOOLS="${LOCKSTEP_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/lockstep}"
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK_VERSION=0.21.14
export PATH="$TOOLS/conda/bin:$TOOLS/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

have() { command -v "$1" >/dev/null 2>&1; }

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# Takes the command that is needed, then the Debian packages that provide it.
need_system() {
  local command=$1
  shift
  have "$command" && return
  if [ "$(id -u)" != 0 ] || ! have apt-get; then
    fail "Lockstep needs $command. On Debian or Ubuntu, run:" "  sudo apt-get install $*"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_rust() {
  have rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

install_with_conda() {
  local manager
  for manager in micromamba mamba conda; do
    if have "$manager"; then
      echo "Installing Rust for WebAssembly, Trunk and wasm-opt with $manager…" >&2
      "$manager" create -y -q -p "$TOOLS/conda" -c conda-forge \
        "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" trunk binaryen >&2 || return 1
      hash -r
      return
    fi
  done
  return 1
}

need_wasm_tools() {
  need_system cc build-essential
  # conda-forge comes first: its Trunk needs no compiling, and its wasm-opt spares Trunk a download from GitHub.
  { has_wasm_rust && have trunk; } || install_with_conda || has_wasm_rust ||
    { have rustup && rustup target add "$WASM_TARGET"; } ||
    fail "Lockstep needs Rust with the $WASM_TARGET target. Install rustup (https://rustup.rs) or micromamba, and run this again."
  have trunk || cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS"
  cargo fetch --locked --quiet

  # The generator must be exactly the version of the library.
  local version
  version=$(awk -F'"' '$2 == "wasm-bindgen" && /^name/ { getline; print $2 }' Cargo.lock)
  PATH="$TOOLS/wasm-bindgen-$version/bin:$PATH"
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    # Lightly optimised, it builds in far less time and runs fast enough.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
      --root "$TOOLS/wasm-bindgen-$version"
    hash -r
  fi
}

# Trunk uses the wasm-opt on PATH when offline, and otherwise downloads one.
trunk_release() {
  local offline=()
  have wasm-opt && offline=(--offline)
  trunk "$@" --release ${offline[@]+"${offline[@]}"}
}

# The command line and the site, both for release.
build_all() {
  need_wasm_tools
  cargo build --locked --release --bin lockstep
  trunk_release build
}

need_browser_tools() {
  need_system node nodejs
  need_system npm npm
  [ -n "${CHROMIUM:-}" ] || have chromium-browser || have google-chrome || need_system chromium chromium
  if [ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]; then
    npm ci --prefix tests/browser --no-audit --no-fund --loglevel=error
  fi
}
