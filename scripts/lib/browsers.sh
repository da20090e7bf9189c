# Sourced after toolchain.sh. Finds or installs the browsers that tests drive.
: "${tools:?source toolchain.sh first}"

geckodriver_version=0.36.0

# Ubuntu's browser packages are only pointers to snaps.
is_debian() { [ -e /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release; }

# Such a pointer is on PATH even where its snap is missing.
runs() { hash -r; "$1" --version >/dev/null 2>&1; }

need_chromium() {
  [ -n "${PINBLOOM_CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome ||
    { is_debian && from_apt chromium; } || npx playwright install chromium ||
    give_up "Chromium is missing. Install it, or set PINBLOOM_CHROMIUM to its path."
}

# Without one, Japanese is measured as empty boxes. macOS has its own.
need_japanese_font() {
  ! have fc-list || [ -n "$(fc-list :lang=ja family)" ] || from_apt fonts-ipaexfont-gothic ||
    say "No Japanese font is installed, so Japanese text will be drawn as boxes."
}

# WebKitGTK and its driver on Linux, where a virtual display stands in for a screen; Safari on macOS.
find_webkit() {
  if [ "$(uname -s)" = Darwin ]; then
    remedy="Allow Safari's automation, once: safaridriver --enable"
    node tests/engines/try-engine.js webkit
    return
  fi
  remedy="It needs WebKitWebDriver and xvfb-run. On Debian or Ubuntu run: sudo apt-get install webkit2gtk-driver xvfb xauth"
  { have WebKitWebDriver || from_apt webkit2gtk-driver || from_apt webkitgtk-webdriver; } &&
    { { have xvfb-run && have xauth; } || from_apt xvfb xauth; }
}

download_geckodriver() {
  local release="v$geckodriver_version" platform
  case "$(uname -s)-$(uname -m)" in
    Darwin-arm64) platform=macos-aarch64 ;;
    Darwin-*) platform=macos ;;
    *-aarch64) platform=linux-aarch64 ;;
    *) platform=linux64 ;;
  esac
  from_release geckodriver geckodriver "https://github.com/mozilla/geckodriver/releases/download/$release/geckodriver-$release-$platform.tar.gz"
}

find_firefox() {
  PATH="$tools/firefox/bin:$PATH:/snap/bin:$tools/geckodriver/bin"
  remedy="Install Firefox from https://www.firefox.com"
  runs firefox-esr || runs firefox || [ -d /Applications/Firefox.app ] ||
    { is_debian && from_apt firefox-esr; } || from_conda firefox firefox || return 1
  remedy="Install geckodriver: brew install geckodriver, or cargo install --locked geckodriver"
  have geckodriver || download_geckodriver || from_conda geckodriver geckodriver || from_cargo geckodriver geckodriver --locked
}

# Sets engines, the names of those that can be driven beside Chromium, and skipped, a line for each of the rest.
find_engines() {
  local engine remedy
  engines=()
  skipped=()
  for engine in webkit firefox; do
    if "find_$engine"; then
      engines+=("$engine")
    elif [ "${CI:-}" = true ]; then
      give_up "$engine is missing, and CI=true skips no engine. $remedy"
    else
      skipped+=("Skipped $engine. $remedy")
    fi
  done
}
