#!/usr/bin/env bash
# sudo tests/systemd-trial.sh NEW OLD
# Installs Wildclash under a real systemd, in a throwaway container: once fresh, and once over an
# earlier version. NEW and OLD are unpacked releases. The steps are in tests/it/systemd.rs.
# A folder with a version's program, deploy/ and .env.example serves as its release.
# It needs Debian's debootstrap, iproute2, procps and systemd-container, and a cargo for root.
set -euo pipefail

if [[ $# != 2 || ! -x $1/wildclash || ! -x $2/wildclash || $(id -u) != 0 ]]; then
  echo "usage: sudo tests/systemd-trial.sh NEW OLD, where each is an unpacked release" >&2
  exit 2
fi
TRIAL_NEW=$(realpath "$1")
TRIAL_OLD=$(realpath "$2")
cd "$(dirname "$0")/.."
export TRIAL_NEW TRIAL_OLD TRIAL_ROOT=${TRIAL_ROOT:-$PWD/target/trial-root}

[[ -d $TRIAL_ROOT ]] || debootstrap --variant=minbase --include=systemd,dbus bookworm "$TRIAL_ROOT"
cargo test --locked --test it --no-run
# With only a loopback of its own, nothing in the trial can reach Discord.
unshare --net sh -c 'ip link set lo up &&
  cargo test --offline --test it systemd:: -- --ignored --test-threads 1'
