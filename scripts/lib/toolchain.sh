# Sourced by the scripts. Finds or installs Rust's parts and Node.js, in a cache outside the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

tools="${PINBLOOM_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pinbloom}"
wasm_target=wasm32-unknown-unknown
conda_rust=1.96.0
# The last has a value moved by one instruction, which compresses better than a load and a store for each word.
lean_flags=(-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Cllvm-args=--max-store-memcpy=1)
node_version=22.12.0
PATH="$tools/node/bin:$PATH:$HOME/.cargo/bin"
mkdir -p "$tools"

have() { command -v "$1" >/dev/null 2>&1; }
say() { printf '%s\n' "$*" >&2; }
step() { printf '== %s\n' "$*" >&2; }
give_up() { say "Cannot continue: $*"; exit 1; }

source scripts/lib/install.sh

# workspace_value KEY: a value that every crate inherits, such as version.
workspace_value() { sed -n "/^\[workspace.package\]/,/^$/s/^$1 = \"\(.*\)\"$/\1/p" Cargo.toml; }

# version_of PROGRAM: the first number that it prints about itself, or nothing if it does not run.
version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p; }

# is_at_least PROGRAM VERSION
is_at_least() {
  hash -r
  local found
  found=$(version_of "$1") && printf '%s\n' "$2" "$found" | sort -c -t. -k1,1n -k2,2n -k3,3n 2>/dev/null
}

need_rust() {
  local oldest
  oldest=$(workspace_value rust-version)
  { have cargo && version_of rustc >/dev/null; } ||
    give_up "Rust is missing. Install it from https://rustup.rs and run this again."
  is_at_least rustc "$oldest" ||
    give_up "this needs Rust $oldest or newer, and found $(version_of rustc). Run: rustup update stable && rustup default stable"
  have cc || give_up "Rust needs a C linker. Install build-essential (Linux) or run xcode-select --install (macOS)."
}

# Sets wasm_path: what goes before PATH so that cargo can build for wasm. Native builds keep the machine's own Rust.
need_wasm_rust() {
  need_rust
  wasm_path=""
  [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm_target" ] && return
  if [ ! -e "$tools/rust/.complete" ] && have rustup; then
    step "Adding Rust's wasm target"
    rustup target add "$wasm_target" 2>/dev/null && return
  fi
  from_conda rust "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust" "rust-src=$conda_rust" ||
    give_up "Rust cannot build for the web. Run: rustup target add $wasm_target"
  wasm_path="$tools/rust/bin:"
}

# Sets lean_std, which has for_wasm compile the standard library too: for size, and without the text and places
# of panics, which a page never shows. Cargo keeps this behind unstable flags, so a Rust that refuses them, or whose
# source cannot be had, builds the same site some kilobytes heavier.
need_lean_std() {
  local sysroot
  sysroot=$(PATH="$wasm_path$PATH" RUSTC_BOOTSTRAP=1 rustc "${lean_flags[@]}" --print sysroot 2>/dev/null) &&
    { [ -d "$sysroot/lib/rustlib/src/rust/library" ] || { [ -z "$wasm_path" ] && rustup component add rust-src; }; } &&
    lean_std=yes || say "This Rust cannot rebuild its standard library, so the site will be heavier."
}

need_lints() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    give_up "rustfmt and clippy are missing. Run: rustup component add rustfmt clippy"
}

download_node() {
  local platform
  platform="$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')"
  from_release node node "https://nodejs.org/dist/v$node_version/node-v$node_version-$platform.tar.gz"
}

need_node() {
  { have npm && is_at_least node 20; } || from_conda node "nodejs>=20" || download_node ||
    give_up "Node.js 20 or newer is missing. Install it from https://nodejs.org and run this again."
  hash -r
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    step "Installing npm packages"
    npm ci --ignore-scripts --no-audit --no-fund --no-progress --loglevel=error >&2
    cp package-lock.json node_modules/.installed-lock.json
  fi
}

# Runs a command with the Rust that builds wasm, in a target folder of its own so that two compilers
# never rebuild each other's work. Paths are remapped to keep the builder's out of the bundles.
# A page hashes little, so SHA-256 is not unrolled.
for_wasm() {
  local flags="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src= --cfg=sha2_backend_soft=\"compact\""
  # The stack comes first in memory. Just under a mebibyte of it leaves each constant a shorter address.
  flags+=" -Clink-arg=-zstack-size=983040"
  if [ -n "${lean_std:-}" ]; then
    flags+=" ${lean_flags[*]}"
    set -- env RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size "$@"
  fi
  PATH="$wasm_path$PATH" CARGO_TARGET_DIR="$PWD/target/web" CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$flags" "$@"
}
