# Sourced after toolchain.sh. Finds or installs the browsers that tests drive.

need_chromium() {
  [ -n "${PINBLOOM_CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome ||
    { [ -e /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release && from_apt chromium; } ||
    npx playwright install chromium ||
    give_up "Chromium is missing. Install it, or set PINBLOOM_CHROMIUM to its path."
}
