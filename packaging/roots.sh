# shellcheck shell=bash
# For scripts that work in a Debian root of their own. They must run as root.

# make_root FOLDER [MMDEBSTRAP OPTION...]
make_root() {
    mmdebstrap --quiet --variant=apt --aptopt='APT::Install-Recommends "false"' "${@:2}" bookworm "$1"
}

# in_root FOLDER COMMAND...: with a clean environment, and mounts that end with the command.
in_root() {
    # shellcheck disable=SC2016
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$1" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        ${http_proxy:+http_proxy="$http_proxy"} "${@:2}"
}

# try_remi FOLDER BIN [LAUNCHER]: the self-test in each language, and a game to its winner.
try_remi() {
    local root=$1 bin=$2 launcher=("${@:3}") language
    for language in en ro nb; do
        in_root "$root" QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=/root \
            "${launcher[@]}" "$bin/remi" --demo --self-test --lang "$language"
    done
    rm -rf "$root/root/.local"
    in_root "$root" "${launcher[@]}" "$bin/remi-cli" new remi500 Ana Bo --target 150 --pcr 2 >/dev/null
    in_root "$root" "${launcher[@]}" "$bin/remi-cli" round 1 Ana=100/0 Bo=85/15 >/dev/null
    in_root "$root" "${launcher[@]}" "$bin/remi-cli" round 1 Ana=90/10 Bo=40/0 | grep 'Ana wins'
    in_root "$root" "${launcher[@]}" "$bin/remi-cli" export 1 --out /root/game.pdf
}
