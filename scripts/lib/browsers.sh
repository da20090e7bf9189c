# Sourced after toolchain.sh. Finds or installs the browsers that tests drive.
: "${tools:?source toolchain.sh first}"

# Ubuntu's browser packages are only pointers to snaps.
is_debian() { [ -e /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release; }

need_chromium() {
  [ -n "${PINBLOOM_CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome ||
    { is_debian && from_apt chromium; } || npx playwright install chromium ||
    give_up "Chromium is missing. Install it, or set PINBLOOM_CHROMIUM to its path."
}

# WebKitGTK and its driver on Linux, where a virtual display stands in for a screen; Safari on macOS.
need_webkit() {
  if [ "$(uname -s)" = Darwin ]; then
    say "Safari must allow automation. If its test is refused, run this once: safaridriver --enable"
    return
  fi
  have WebKitWebDriver || from_apt webkit2gtk-driver || from_apt webkitgtk-webdriver ||
    give_up "WebKitGTK's WebKitWebDriver is missing. On Debian or Ubuntu run: sudo apt-get install webkit2gtk-driver"
  { have xvfb-run && have xauth; } || from_apt xvfb xauth ||
    give_up "xvfb-run is missing. On Debian or Ubuntu run: sudo apt-get install xvfb xauth"
}

need_firefox() {
  PATH="$PATH:$tools/geckodriver/bin:$tools/firefox/bin"
  have firefox-esr || have firefox || [ -d /Applications/Firefox.app ] ||
    { is_debian && from_apt firefox-esr; } || from_conda firefox firefox ||
    give_up "Firefox is missing. Install it from https://www.firefox.com and run this again."
  have geckodriver || from_conda geckodriver geckodriver || from_cargo geckodriver geckodriver --locked ||
    give_up "geckodriver is missing. Install it (brew install geckodriver, or cargo install geckodriver)."
}
