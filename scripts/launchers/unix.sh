#!/bin/sh
# The target of a shortcut, not the shortcut, has the app beside it.
app="$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/app"
export ONE_HUNDRED_LAN="${ONE_HUNDRED_LAN:-1}"
export ONE_HUNDRED_OPEN="${ONE_HUNDRED_OPEN:-1}"
export ONE_HUNDRED_LOG_LEVEL="${ONE_HUNDRED_LOG_LEVEL:-warn}"

if [ "$(uname)" = Darwin ]; then
  # The user has allowed this download. Still marked, its SQLite library would be refused separately.
  xattr -dr com.apple.quarantine "$app" 2>/dev/null
elif [ ! -t 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  # Some file managers open no window, which would leave no way to stop the server.
  for terminal in xdg-terminal-exec 'x-terminal-emulator -e' 'gnome-terminal --' 'konsole -e' 'xterm -e'; do
    command -v "${terminal% *}" >/dev/null && exec $terminal sh "$0" "$@"
  done
fi

[ -t 0 ] || exec "$app/node" "$app/dist/node/cli.js" "$@"
"$app/node" "$app/dist/node/cli.js" "$@" && exit
# The window would close before the reason could be read.
echo 'Press Enter to close.'
read -r _
exit 1
