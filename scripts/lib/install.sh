# Sourced by toolchain.sh. The places that a missing program can come from. Each fails so that the next can be tried.
: "${tools:?source toolchain.sh instead}"

# from_release FOLDER PROGRAM URL: unpacks its makers' own build into the cache, if it runs on this machine.
from_release() {
  have curl || return 1
  step "Downloading $2"
  local unpacked program
  unpacked=$(mktemp -d "$tools/download.XXXXXX")
  if curl -fsSL --connect-timeout 5 --speed-limit 1000 --speed-time 15 -o "$unpacked/archive" "$3" &&
    mkdir "$unpacked/files" && tar -xzf "$unpacked/archive" -C "$unpacked/files" &&
    program=$(find "$unpacked/files" -type f -name "$2" | sed -n 1p) && "$program" --version >/dev/null 2>&1; then
    rm -rf "${tools:?}/$1"
    case "$program" in
      */bin/"$2") mv "${program%/bin/*}" "$tools/$1" ;;
      *) mkdir -p "$tools/$1/bin" && mv "$program" "$tools/$1/bin/" ;;
    esac
    rm -rf "$unpacked"
  else
    rm -rf "$unpacked"
    say "No release of $2 for this machine could be had; trying another way."
    return 1
  fi
}

# from_conda FOLDER PACKAGE...: installs into the cache once, where micromamba exists.
from_conda() {
  local folder="$tools/$1"; shift
  [ -e "$folder/.complete" ] && return
  have micromamba || return 1
  step "Installing $* from conda-forge"
  rm -rf "$folder"
  if ! micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2; then
    say "conda-forge did not supply $*."
    return 1
  fi
  touch "$folder/.complete"
}

# from_cargo FOLDER ARGUMENT...: builds a tool into the cache, unoptimised, as compiling outlasts all its runs.
from_cargo() {
  local folder="$tools/$1"
  step "Compiling $1, once; this takes a minute or more"
  shift
  CARGO_PROFILE_DEV_DEBUG=0 CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false CARGO_INCREMENTAL=0 PATH="$PATH:$folder/bin" \
    cargo install --quiet --force --debug --root "$folder" "$@"
}

# from_apt PACKAGE... [--OPTION]: on Debian and its relatives, as root or with password-free sudo.
from_apt() {
  have apt-get || return 1
  local as_root=""
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  $as_root true 2>/dev/null || return 1
  step "Installing ${*%%--*}"
  $as_root apt-get update -qq >&2 && $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}
