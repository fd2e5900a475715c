#!/bin/sh
# Double-click to play on macOS. Installs what is missing, then opens Ardoise.
exec "$(dirname -- "$0")/scripts/start" "$@"
