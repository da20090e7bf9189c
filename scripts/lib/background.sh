# Sourced by scripts that run steps side by side. No step outlives the script, however it ends.
running=""
trap 'for job in $running; do kill -- "-$job" 2>/dev/null || true; done' EXIT

# in_background COMMAND...: in a process group of its own, so that its children can be ended with it.
in_background() {
  set -m
  "$@" </dev/null &
  set +m
  running="$running$! "
}

# Ends the script if a step failed.
await_background() {
  local job
  for job in $running; do
    wait "$job" || exit 1
    running="${running#* }"
  done
}
