#!/usr/bin/env bash
# Trunk's last step: packs the built site into lockstep.html, which runs from file://.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

data_address() { printf 'data:%s;base64,%s' "$1" "$(base64 <"$2" | tr -d '\n')"; }
inline() { printf '<script type="text/plain" id="%s">%s</script>\n' "$1" "$(data_address "$2" "$3")"; }

page=$(<index.html)
{
  printf '<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>Lockstep</title>\n'
  printf '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
  printf '<link rel="icon" href="%s">\n' "$(data_address image/svg+xml icon-*.svg)"
  printf '<!--\n%s\n-->\n' "$(sed 's/--*/-/g' fonts/LICENSE.txt)"
  awk '/<style/ { inside = 1; sub(/.*<style/, "<style") } inside { last = sub(/<\/style>.*/, "</style>"); print; inside = !last }' <<<"$page" |
    while IFS= read -r line; do
      if [[ $line =~ (.*)(fonts/[a-z-]+\.woff2)(.*) ]]; then
        line="${BASH_REMATCH[1]}$(data_address font/woff2 "${BASH_REMATCH[2]}")${BASH_REMATCH[3]}"
      fi
      printf '%s\n' "$line"
    done
  inline app.js text/javascript app-*.js
  inline app.wasm application/wasm app-*.wasm
  inline worker.js text/javascript worker.js
  inline worker_bg.wasm application/wasm worker_bg.wasm
  printf '<script type="module">
const address = (id) => document.getElementById(id).textContent;
(await import(address("app.js"))).default({ module_or_path: address("app.wasm") });
</script></head><body></body></html>\n'
} >lockstep.html
