# Sourced after toolchain.sh. Finds or installs Trunk and the two programs that it runs.
: "${tools:?source toolchain.sh first}"

trunk_version=0.21.14
# Older releases mangle the reference types that today's Rust emits.
binaryen_version=121
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
bindgen_folder="wasm-bindgen-$bindgen_version"
PATH="$tools/$bindgen_folder/bin:$tools/trunk/bin:$tools/binaryen/bin:$PATH"

# All are selected, whichever are built, so that libraries keep one set of features and are compiled once.
wasm_packages=(--package=pinbloom-{js,game,playtest,workbench,starbloom})

# The platform as Rust programs name their releases. A musl build runs on any Linux, however old.
release_platform() {
  local system=unknown-linux-musl
  [ "$(uname -s)" != Darwin ] || system=apple-darwin
  echo "$(uname -m | sed s/arm64/aarch64/)-$system"
}

need_trunk() {
  local platform
  platform=$(release_platform | sed '/^aarch64/s/musl/gnu/')
  is_at_least trunk "$trunk_version" ||
    from_release trunk trunk "https://github.com/trunk-rs/trunk/releases/download/v$trunk_version/trunk-$platform.tar.gz" ||
    from_conda trunk "trunk=$trunk_version" || from_cargo trunk trunk --locked --version "$trunk_version" ||
    give_up "Trunk is missing. Install it from https://trunkrs.dev and run this again."
}

need_binaryen() {
  local release="version_$binaryen_version" system=linux
  [ "$(uname -s)" != Darwin ] || system=macos
  is_at_least wasm-opt "$binaryen_version" ||
    from_release binaryen wasm-opt "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" ||
    from_conda binaryen "binaryen>=$binaryen_version" ||
    give_up "wasm-opt is missing. Install Binaryen $binaryen_version or newer (brew install binaryen)."
}

# The manifest is written here because its version must follow Cargo.lock.
compile_bindgen() {
  local crate="$tools/$bindgen_folder/source"
  mkdir -p "$crate/src"
  cp scripts/lib/wasm-bindgen.rs "$crate/src/main.rs"
  cat >"$crate/Cargo.toml" <<MANIFEST
package = { name = "wasm-bindgen", version = "$bindgen_version", edition = "2024" }
dependencies = { wasm-bindgen-cli-support = "=$bindgen_version" }
workspace = {}
MANIFEST
  from_cargo "$bindgen_folder" --path "$crate" --target-dir "$crate/target" && rm -rf "$crate"
}

need_bindgen() {
  [ "$(version_of wasm-bindgen)" = "$bindgen_version" ] ||
    from_release "$bindgen_folder" wasm-bindgen "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$bindgen_version/$bindgen_folder-$(release_platform).tar.gz" ||
    from_conda "$bindgen_folder" "wasm-bindgen-cli=$bindgen_version" || compile_bindgen ||
    give_up "wasm-bindgen is missing. Run: cargo install wasm-bindgen-cli --version $bindgen_version"
}

need_wasm_tools() {
  need_trunk
  need_binaryen
  need_bindgen
}
