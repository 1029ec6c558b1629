#!/usr/bin/env bash
# sudo deploy/install.sh [BINARY]
# Installs or upgrades Wildclash as a systemd service. Settings and the database are kept.
# With DESTDIR set, it only lays the files out under that folder, for packaging or a trial.
set -euo pipefail
umask 022

here=$(cd "$(dirname "$0")" && pwd)
root=${DESTDIR:-}
settings=$root/etc/wildclash.env
state=$root/var/lib/wildclash

fail() {
  echo "install.sh: $*" >&2
  exit 1
}

find_binary() {
  local candidate
  for candidate in "$here/../wildclash" "$here/../target/dist/wildclash" "$here/../target/release/wildclash"; do
    if [[ -f $candidate ]]; then
      echo "$candidate"
      return
    fi
  done
  fail "there is no wildclash program here: give its path, or run cargo build --profile dist"
}

lay_out() {
  install -D -m 755 "$1" "$root/usr/local/bin/wildclash"
  install -m 755 "$here/wildclashctl" "$here/wildclash-backup" "$root/usr/local/bin"
  install -D -m 644 -t "$root/etc/systemd/system" "$here"/*.service "$here"/*.timer
  [[ -e $settings ]] || install -m 640 "$here/../.env.example" "$settings"
  install -d -m 700 "$state"
  [[ -e $state/.env || -L $state/.env ]] || ln -s /etc/wildclash.env "$state/.env"
}

# The token is typed unseen and written by the shell itself, so no history or process list has it.
ask_for_token() {
  local token line lines
  if [[ ! -t 0 ]] || ! grep -qx 'DISCORD_TOKEN=' "$settings"; then return; fi
  read -rsp "Paste the bot's token (it is not shown), then press Enter: " token
  echo
  mapfile -t lines <"$settings"
  for line in "${lines[@]}"; do
    [[ $line != DISCORD_TOKEN= ]] || line+=$token
    printf '%s\n' "$line"
  done >"$settings"
}

create_user() {
  id wildclash &>/dev/null ||
    useradd --system --user-group --home-dir "$state" --shell /usr/sbin/nologin wildclash
  chown root:wildclash "$settings"
  chown wildclash: "$state"
}

start() {
  systemctl daemon-reload
  /usr/local/bin/wildclashctl check ||
    fail "the bot was not started or restarted: correct $settings, then run this again"
  systemctl enable --quiet wildclash.service
  systemctl restart wildclash.service
  systemctl enable --quiet --now wildclash-backup.timer
  sleep 3
  systemctl is-active --quiet wildclash.service ||
    fail "the bot stopped at once: journalctl -u wildclash says why"
  echo "Wildclash is running. Follow its log with: journalctl -fu wildclash"
}

if [[ -z $root ]]; then
  [[ $(id -u) == 0 ]] || fail "only root can install a service: run it with sudo"
  [[ -d /run/systemd/system ]] || fail "this machine does not run systemd: see docs/hosting.md"
fi
binary=${1:-$(find_binary)}
[[ $binary == */* ]] || binary=./$binary
[[ $("$binary" --version 2>/dev/null) == "wildclash "* ]] ||
  fail "$binary does not run here as Wildclash: use the archive for $(uname -m)"

lay_out "$binary"
ask_for_token
if [[ -z $root ]]; then
  create_user
  start
fi
