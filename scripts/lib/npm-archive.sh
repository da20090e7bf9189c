# Sourced after toolchain.sh. Packs the rules for Node and for bundlers.
source scripts/lib/wasm-tools.sh

npm_archive() { echo "pinbloom-$(workspace_value version).tgz"; }

# archive_npm FOLDER: compiles the rules and writes the tarball in the folder.
archive_npm() {
  local staging=target/npm/package
  need_wasm_rust
  need_lean_std
  need_node
  need_bindgen
  rm -rf "$staging"
  mkdir -p "$staging"
  for_wasm cargo build --locked --profile wasm --target "$wasm_target" --features web "${wasm_packages[@]}" --bin=rules
  wasm-bindgen --target=web --no-typescript --out-dir="$staging" --out-name=rules "target/web/$wasm_target/wasm/rules.wasm"
  node scripts/site/npm.js "$staging" "$(workspace_value version)"
  npm pack --silent --pack-destination "$1" "./$staging" >/dev/null
}
