# Sourced by the scripts. Finds or installs what they need, in a cache outside the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

tools="${PINBLOOM_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pinbloom}"
wasm_target=wasm32-unknown-unknown
conda_rust=1.96.0
trunk_version=0.21.14
binaryen_version=121
node_version=22.12.0
PATH="$PATH:$HOME/.cargo/bin"
mkdir -p "$tools"

have() { command -v "$1" >/dev/null 2>&1; }
say() { printf '%s\n' "$*" >&2; }
give_up() { say "Cannot continue: $*"; exit 1; }

# from_conda FOLDER PACKAGE...: installs into the cache once, where micromamba exists.
from_conda() {
  local folder="$tools/$1"; shift
  [ -e "$folder/.complete" ] && return
  have micromamba || return 1
  say "Installing $* from conda-forge..."
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 && touch "$folder/.complete"
}

# from_cargo FOLDER ARGUMENT...: builds a tool into the cache, lightly optimised to keep the wait short.
from_cargo() {
  local folder="$tools/$1"; shift
  say "Building $1, once; this takes a few minutes..."
  CARGO_PROFILE_DEV_OPT_LEVEL=1 CARGO_PROFILE_DEV_DEBUG=0 CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
    cargo install --quiet --debug --root "$folder" "$@"
}

# from_apt PACKAGE...: on Debian and its relatives, as root or with password-free sudo.
from_apt() {
  have apt-get || return 1
  local as_root=""
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  say "Installing $*..."
  $as_root apt-get update -qq >&2 && $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

need_rust() {
  have cargo || give_up "Rust is missing. Install it from https://rustup.rs and run this again."
  have cc || give_up "Rust needs a C linker. Install build-essential (Linux) or run xcode-select --install (macOS)."
}

# Sets wasm_path: a PATH whose cargo can build for wasm. Native builds keep the machine's own Rust.
need_wasm_rust() {
  need_rust
  wasm_path="$PATH"
  [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm_target" ] && return
  [ ! -e "$tools/rust/.complete" ] && have rustup && rustup target add "$wasm_target" 2>/dev/null && return
  from_conda rust "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust" ||
    give_up "Rust cannot build for the web. Run: rustup target add $wasm_target"
  wasm_path="$tools/rust/bin:$PATH"
}

need_lints() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    give_up "rustfmt and clippy are missing. Run: rustup component add rustfmt clippy"
}

need_wasm_tools() {
  need_rust
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  PATH="$tools/wasm-bindgen-$bindgen/bin:$tools/trunk/bin:$tools/binaryen/bin:$PATH"
  have trunk || from_conda trunk "trunk=$trunk_version" || from_cargo trunk trunk --locked --version "$trunk_version" ||
    give_up "Trunk is missing. Install it from https://trunkrs.dev and run this again."
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    from_cargo "wasm-bindgen-$bindgen" wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen ||
    give_up "wasm-bindgen is missing. Run: cargo install wasm-bindgen-cli --version $bindgen"
  # Older releases mangle the reference types that today's Rust emits.
  [ "$(wasm-split --version 2>/dev/null | awk '{ print $3 + 0 }')" -ge "$binaryen_version" ] 2>/dev/null ||
    from_conda binaryen "binaryen>=$binaryen_version" || download_binaryen ||
    give_up "wasm-opt and wasm-split are missing. Install Binaryen $binaryen_version or newer (brew install binaryen)."
}

# from_archive FOLDER URL: unpacks a project's own release into the cache.
from_archive() {
  say "Downloading $2..."
  mkdir -p "$tools/$1"
  curl -fsSL "$2" | tar -xz --strip-components=1 -C "$tools/$1"
}

download_binaryen() {
  local release="version_$binaryen_version" system=linux
  [ "$(uname -s)" = Darwin ] && system=macos
  from_archive binaryen "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz"
}

download_node() {
  local platform
  platform="$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')"
  from_archive node "https://nodejs.org/dist/v$node_version/node-v$node_version-$platform.tar.gz"
}

need_node() {
  PATH="$tools/node/bin:$PATH"
  { have npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; } ||
    from_conda node "nodejs>=20" || download_node ||
    give_up "Node.js 20 or newer is missing. Install it from https://nodejs.org and run this again."
  hash -r
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    say "Installing npm packages..."
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2
    cp package-lock.json node_modules/.installed-lock.json
  fi
}

# Runs a command with the Rust that builds wasm, in a target folder of its own so that two compilers
# never rebuild each other's work. Paths are remapped to keep the builder's out of the bundles.
for_wasm() {
  PATH="$wasm_path" CARGO_TARGET_DIR="$PWD/target/web" \
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=" "$@"
}
