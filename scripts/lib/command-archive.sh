# Sourced after toolchain.sh. Packs the command for machines like this one.

command_archive() { echo "pinbloom-$(workspace_value version)-$(rustc --print host-tuple).tar.gz"; }

# archive_command PROFILE FOLDER: compiles the command and writes its archive in the folder.
archive_command() {
  local name staging="${CARGO_TARGET_DIR:-target}/archive"
  name=$(basename "$(command_archive)" .tar.gz)
  rm -rf "$staging"
  mkdir -p "$staging/$name"
  cargo build --locked --profile "$1" --bin pinbloom
  cp "$staging/../${1/#dev/debug}/pinbloom" README.md "$staging/$name/"
  # macOS's tar would add a ._ file beside each.
  COPYFILE_DISABLE=1 tar -czf "$2/$name.tar.gz" -C "$staging" "$name"
}
