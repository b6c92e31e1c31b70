# shellcheck shell=bash disable=SC2154 # prove.sh sets release, mirror and cache.
# Clean Debian trees for prove.sh, which reach the network as this system does.

hosts_mirror() {
    # shellcheck disable=SC2016 # The dollar is apt's.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sed -n 1p
}

# Runs a command as root in the tree that was entered last.
in_tree() {
    local name passed=()
    for name in http_proxy https_proxy no_proxy npm_config_registry; do
        [[ -z ${!name:-} ]] || passed+=("$name=${!name}")
    done
    chroot "$tree" env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 "${passed[@]}" \
        DEBIAN_FRONTEND=noninteractive NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt "$@"
}

as_user() {
    in_tree setpriv --reuid user --regid user --init-groups \
        env --chdir /home/user HOME=/home/user USER=user PATH=/usr/bin "$@"
}

install_in_tree() {
    in_tree apt-get install --quiet --yes --no-install-recommends "$@"
}

# The cache keeps debootstrap's own output, as it is before anything has run in it.
bootstrap() {
    mirror=${mirror:-$(hosts_mirror)}
    local kept
    kept=$cache/base-$(cksum <<<"$mirror" | cut -d ' ' -f 1).tar
    if [[ -f $kept ]]; then
        tar --extract --numeric-owner --file "$kept" --directory "$tree"
        return
    fi
    mkdir -p "$tree/etc/dpkg/dpkg.cfg.d"
    echo force-unsafe-io >"$tree/etc/dpkg/dpkg.cfg.d/scratch-tree"
    # In a namespace of its own, so that the tree can be copied with nothing mounted in it.
    unshare --mount debootstrap --variant=minbase --include=sudo --cache-dir="$cache/apt" \
        "$release" "$tree" ${mirror:+"$mirror"} >"$tree.log" 2>&1 || fail "$(tail "$tree.log")"
    tar --create --numeric-owner --file "$kept.part" --directory "$tree" .
    mv "$kept.part" "$kept"
}

# Debian's minimal system, with sudo, and a user who may use it.
make_tree() {
    tree=$1
    mkdir -p "$cache"/{apt,ccache,libraries,npm} "$tree"
    bootstrap

    cp -L /etc/hosts /etc/resolv.conf "$tree/etc"
    [[ ! -d /usr/local/share/ca-certificates ]] ||
        cp -rL /usr/local/share/ca-certificates "$tree/usr/local/share"
    apt-config dump | { grep -iE '^Acquire::(https?::proxy|Check-)' || true; } \
        >"$tree/etc/apt/apt.conf.d/90host"
    # No service may start in a tree, and no index of manual pages is needed there.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$tree/usr/sbin/policy-rc.d"
    in_tree debconf-set-selections <<<'man-db man-db/auto-update boolean false'

    in_tree useradd --create-home --uid 4242 --shell /bin/bash user
    install --mode 440 /dev/stdin "$tree/etc/sudoers.d/user" <<'TEXT'
Defaults !fqdn, !use_pty, env_keep += "*_proxy npm_config_registry NODE_EXTRA_CA_CERTS CCACHE_* DEBIAN_FRONTEND"
user ALL=(ALL) NOPASSWD: ALL
TEXT
}

enter_tree() {
    tree=$1
    mount --bind "$tree" "$tree"
    mount --options remount,bind,suid,exec,dev "$tree"
    mount --types proc proc "$tree/proc"
    mount --rbind /dev "$tree/dev"
    mount --bind "$cache/apt" "$tree/var/cache/apt/archives"
    local kept
    for kept in ccache libraries npm; do
        as_user mkdir ".$kept"
        chown -R 4242:4242 "$cache/$kept"
        mount --bind "$cache/$kept" "$tree/home/user/.$kept"
    done
    in_tree apt-get update --quiet
}
