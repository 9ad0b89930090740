#!/usr/bin/env bash
# Trunk's last step: writes lockstep.html, which is index.html with each file that it names inlined.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

media_type() {
  case $1 in
    *.js) echo text/javascript ;;
    *.svg) echo image/svg+xml ;;
    *.wasm) echo application/wasm ;;
    *.woff2) echo font/woff2 ;;
  esac
}

# What comes before the line's last quoted file name, the name, and what comes after it.
names_a_file='^(.*")(\./)?([a-z0-9/_-]+\.(js|svg|wasm|woff2))(".*)$'

print_inlined() {
  if [[ ! $1 =~ $names_a_file ]]; then
    printf '%s' "$1"
    return
  fi

  local before=${BASH_REMATCH[1]} file=${BASH_REMATCH[3]} after=${BASH_REMATCH[5]}
  print_inlined "$before"
  printf 'data:%s;base64,' "$(media_type "$file")"
  base64 <"$file" | tr -d '\n'
  printf '%s' "$after"
}

{
  while IFS= read -r line || [ -n "$line" ]; do
    print_inlined "$line"
    echo
  done <index.html
  # The fonts' licence has to go wherever they do. A comment may not have two hyphens in a row.
  printf '<!--\n%s\n-->\n' "$(sed 's/--*/-/g' fonts/LICENSE.txt)"
} >lockstep.html
