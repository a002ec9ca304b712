# ./dev test debian13: the README's two commands on a bare Debian 13, as a user who is not root.
#
# The system is a chroot, so this needs root or sudo. It is kept from run to run, with what ./dev
# has installed and built in it. Delete build/tools/debian13/system to begin from a bare one again.

bare=$tools/debian13/bare
system=$tools/debian13/system
checkout=/home/player/kiln

as_root() { if (($(id -u) == 0)); then "$@"; else sudo "$@"; fi; }

# in_debian13 FOLDER COMMAND...: its mounts and processes end with it.
in_debian13() {
  # shellcheck disable=SC2016
  as_root unshare --mount --pid --fork --kill-child sh -ec '
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    exec chroot "$@"' sh "$1" env -i PATH=/usr/sbin:/usr/bin "${@:2}"
}

as_player() {
  in_debian13 "$system" setpriv --reuid=player --regid=player --init-groups --reset-env \
    env -C "$checkout" LANG=C.UTF-8 CMAKE_BUILD_PARALLEL_LEVEL="$jobs" "$@"
}

need_bare_debian13() {
  [[ ! -d $bare ]] || return 0
  need debootstrap debian-archive-keyring
  say "installing Debian 13 into ${bare#"$root/"}"
  mkdir -p "${bare%/*}"
  as_root rm -rf "$bare.part"
  as_root debootstrap --variant=minbase trixie "$bare.part" >/dev/null
  as_root mv "$bare.part" "$bare"
}

# The bare system, with sudo and a user who may call it.
need_debian13_with_a_player() {
  [[ ! -d $system ]] || return 0
  need_bare_debian13
  as_root rm -rf "$system.part"
  as_root cp -a "$bare" "$system.part"
  in_debian13 "$system.part" sh -ec '
    printf "#!/bin/sh\nexit 101\n" >/usr/sbin/policy-rc.d  # No package may start a service.
    chmod +x /usr/sbin/policy-rc.d
    echo force-unsafe-io >/etc/dpkg/dpkg.cfg.d/quick
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends sudo
    useradd --create-home player
    printf "Defaults !fqdn\nplayer ALL=(ALL) NOPASSWD: ALL\n" >/etc/sudoers.d/player' >/dev/null
  as_root mv "$system.part" "$system"
}

# Files that are the same keep their times, so that little is built again.
copy_checkout() {
  need rsync
  as_root cp /etc/resolv.conf /etc/hosts "$system/etc/"
  as_root rsync --recursive --links --perms --checksum --delete \
    --exclude /build --exclude /.git --exclude __pycache__ --exclude '.*_cache' \
    "$root/" "$system$checkout"
  in_debian13 "$system" chown -R player: "$checkout"
}

test_debian13() {
  need_debian13_with_a_player
  copy_checkout
  win_emberkeep as_player ./dev play
  # The tests of the inspector and the editor skip themselves where those were left out.
  as_player SDL_VIDEODRIVER=dummy ./dev play --inspect --mute --ticks 10
  as_player ./dev edit --screenshot build/room.png
  as_player ./dev test

  # A game that was packaged here must run there with nothing installed.
  need "${build_packages[@]}" "${sdl_packages[@]}" ccache binutils
  KILN_BARE_DEBIAN=$bare run_pytest tests/platforms/test_bare_debian.py
}
