#!/bin/sh
# Installs, upgrades or removes tablehub. The data in /var/lib/tablehub and the settings in /etc/tablehub/tablehub.env stay.
#
#   install.sh install     KIOSK=cage|desktop|no   HOTSPOT=auto|yes|no   WIFI_NAME=…   WIFI_PASSWORD=…
#   install.sh uninstall
#
# An option that is left out stays as it was. With DESTDIR, only files under that folder are touched.
set -eu
umask 022
here=$(dirname "$(readlink -f "$0")")
root=${DESTDIR:+$(realpath -m "$DESTDIR")}
program=$root/opt/tablehub
units=$root/etc/systemd/system
autostart=$root/etc/xdg/autostart/tablehub-kiosk.desktop
profile=$root/etc/NetworkManager/system-connections/tablehub-hotspot.nmconnection
dns=$root/etc/NetworkManager/dnsmasq-shared.d/tablehub.conf
wifi=$root/etc/tablehub/hotspot.env
awake=$root/etc/NetworkManager/conf.d/tablehub.conf
powers=$root/etc/polkit-1/rules.d/50-tablehub.rules
firmware=cyfmac43455-sdio.bin

fail() {
    echo "Error: $*" >&2
    exit 1
}

# Runs a command on the real system only.
live() {
    [ -n "$root" ] || "$@"
}

need_packages() {
    [ -z "$root" ] || return 0
    for package; do
        if ! dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed'; then
            apt-get update && apt-get install -y "$@"
            return
        fi
    done
}

put() {
    install -D -m "$1" "$here/$2" "$3"
}

enable_unit() {
    put 644 "$1" "$units/$1"
    mkdir -p "$units/multi-user.target.wants"
    ln -sf "../$1" "$units/multi-user.target.wants/$1"
}

remove_unit() {
    [ ! -e "$units/$1" ] || live systemctl stop "$1"
    rm -f "$units/$1" "$units/multi-user.target.wants/$1"
}

# The new version is built beside the old one, which runs until the build has worked.
install_program() {
    # The fonts lend the printer the letters that its own lack.
    need_packages python3-venv polkitd fonts-dejavu-core fonts-wqy-microhei
    rm -rf "$program/next" "$program/source"
    mkdir -p "$program/source"
    for part in pyproject.toml README.md LICENSE engine hub print web; do
        cp -R "$here/../$part" "$program/source/"
    done
    "${PYTHON:-python3}" -m venv "$program/next"
    "$program/next/bin/python" -m pip install --quiet --only-binary :all: -c "$here/../constraints.txt" "$program/source" ||
        fail "The download or the build failed, and nothing has changed. Check the internet connection, and try again."
    # These scripts hold the folder's present name.
    find "$program/next/bin" -type f -delete
    [ ! -e "$units/tablehub.service" ] || live systemctl stop tablehub.service
    rm -rf "$program/venv" "$program/source"
    mv "$program/next" "$program/venv"
    put 644 settings.sh "$program/settings.sh"
    put 755 tablehub "$root/usr/local/bin/tablehub"
    put 644 tablehub.sysusers "$root/etc/sysusers.d/tablehub.conf"
    [ -e "$root/etc/tablehub/tablehub.env" ] || put 644 tablehub.env "$root/etc/tablehub/tablehub.env"
    put 644 tablehub.rules "$powers"
    put 644 wifi.conf "$awake"
    enable_unit tablehub.service
}

remove_kiosk() {
    remove_unit tablehub-kiosk.service
    rm -f "$autostart" "$root/usr/local/bin/tablehub-kiosk" "$root/etc/pam.d/tablehub-kiosk" \
        "$root/etc/udev/rules.d/90-tablehub-kiosk.rules"
}

install_kiosk() {
    remove_kiosk
    [ "$1" != no ] || return 0
    command -v chromium-browser >/dev/null || need_packages chromium
    need_packages curl fonts-noto-color-emoji
    put 755 tablehub-kiosk "$root/usr/local/bin/tablehub-kiosk"
    if [ "$1" = desktop ]; then
        put 644 tablehub-kiosk.desktop "$autostart"
    else
        need_packages cage xwayland libpam-systemd
        put 644 tablehub-kiosk.pam "$root/etc/pam.d/tablehub-kiosk"
        put 644 tablehub-kiosk.rules "$root/etc/udev/rules.d/90-tablehub-kiosk.rules"
        enable_unit tablehub-kiosk.service
    fi
}

install_hotspot() {
    need_packages network-manager dnsmasq-base wpasupplicant
    put 600 hotspot.nmconnection "$profile"
    sed -i "s/@NAME@/$name/; s/@PASSWORD@/$password/; s/@AT_START@/$([ "$hotspot" = yes ] && echo true || echo false)/" "$profile"
    put 644 hotspot.dnsmasq "$dns"
    # Readable by all: the password is on the TV for anyone to scan.
    printf 'TABLEHUB_HOTSPOT=%s\nTABLEHUB_WIFI_NAME=%s\nTABLEHUB_WIFI_PASSWORD=%s\n' "$hotspot" "$name" "$password" >"$wifi"
    # With this firmware, the radio of a Pi 3B+, 4 or 5 takes 19 phones instead of about 8.
    minimal=$(update-alternatives --list "$firmware" 2>/dev/null | grep minimal) && live update-alternatives --set "$firmware" "$minimal"
    if [ "$hotspot" = yes ]; then
        echo "From the next start, the box is the Wi-Fi \"$name\" with the password \"$password\", and leaves its present Wi-Fi."
    else
        echo "Where it knows no Wi-Fi, the box opens its own: \"$name\", with the password \"$password\"."
    fi
}

remove_hotspot() {
    [ ! -e "$wifi" ] || live update-alternatives --auto "$firmware" >/dev/null 2>&1 || :
    rm -f "$profile" "$dns" "$wifi"
}

reload_network() {
    if [ -z "$root" ] && systemctl --quiet is-active NetworkManager; then
        nmcli general reload conf
        nmcli connection reload
    fi
}

old_setting() {
    [ ! -e "$wifi" ] || sed -n "s/^TABLEHUB_$1=//p" "$wifi"
}

check_machine() {
    [ "$("${PYTHON:-python3}" -c 'import struct; print(8 * struct.calcsize("P"))' 2>/dev/null)" != 32 ] ||
        fail "This is a 32-bit system, and tablehub needs a 64-bit one. Write the card again with a 64-bit Raspberry Pi OS."
    memory=$(sed -n 's/^MemTotal: *\([0-9]*\).*/\1/p' "$root/proc/meminfo" 2>/dev/null) || :
    if [ "$kiosk" != no ] && [ "${memory:-999999}" -lt 700000 ]; then
        echo "Warning: a TV needs a box with 1 GB of memory, and this one has $((memory / 1024)) MB. Use KIOSK=no, and open /kiosk in a TV's or a laptop's browser." >&2
    fi
}

# The install has worked either way, but nobody should carry off a box whose TV stays dark.
wait_for_board() {
    if ! grep -qsx connected /sys/class/drm/*/status; then
        echo "No TV is plugged in, so the board has not been tried."
        return
    fi
    echo "Waiting for the board to show on the TV..."
    # shellcheck source=systemd/settings.sh
    port=$(. "$program/settings.sh" && echo "${TABLEHUB_PORT:-80}")
    for _ in $(seq 150); do
        curl --silent --noproxy '*' --max-time 5 "http://localhost:$port/api/kiosk/local" | grep -q true && return
        sleep 2
    done
    fail "The hub runs, but the TV shows no board. \"journalctl -b -t tablehub-kiosk\" says why."
}

offer_ownership() {
    [ -e /var/lib/tablehub/owner.json ] ||
        echo "To become its owner, open /owner on it, and give this one-time code: $(/usr/local/bin/tablehub owner 2>/dev/null)"
}

# Checks every option before anything changes.
read_options() {
    kiosk=no hotspot=no
    [ ! -e "$autostart" ] || kiosk=desktop
    [ ! -e "$units/tablehub-kiosk.service" ] || kiosk=cage
    if [ -e "$wifi" ]; then
        hotspot=$(old_setting HOTSPOT | grep .) || hotspot=yes
    elif [ ! -e "$units/tablehub.service" ] && [ -n "$(ls "$root/sys/class/ieee80211" 2>/dev/null)" ]; then
        hotspot=auto
    fi
    kiosk=${KIOSK:-$kiosk} hotspot=${HOTSPOT:-$hotspot}
    case $kiosk in cage | desktop | no) ;; *) fail "KIOSK must be cage, desktop or no." ;; esac
    case $hotspot in auto | yes | no) ;; *) fail "HOTSPOT must be auto, yes or no." ;; esac
    name=${WIFI_NAME:-$(old_setting WIFI_NAME)}
    name=${name:-tablehub}
    password=${WIFI_PASSWORD:-$(old_setting WIFI_PASSWORD)}
    password=${password:-$(LC_ALL=C tr -dc 'a-km-np-z2-9' </dev/urandom | head -c 10)}
    printf %s "$name" | LC_ALL=C grep -Eqxz '[[:alnum:]]([[:alnum:] ._-]{0,30}[[:alnum:]])?' ||
        fail "WIFI_NAME must be 1 to 32 plain letters or digits, with spaces, dots and hyphens only inside."
    printf %s "$password" | LC_ALL=C grep -Eqxz '[[:alnum:]._!-]{8,63}' ||
        fail "WIFI_PASSWORD must be 8 to 63 plain letters, digits, dots, hyphens or exclamation marks."
}

[ -n "$root" ] || [ "$(id -u)" = 0 ] || fail "This changes the system. Run it with sudo, or set DESTDIR."
case ${1:-} in
    install)
        read_options
        check_machine
        install_program
        install_kiosk "$kiosk"
        if [ "$hotspot" != no ]; then install_hotspot; else remove_hotspot; fi
        live systemd-sysusers
        [ -z "${SUDO_USER:-}" ] || live usermod -a -G tablehub "$SUDO_USER"
        reload_network
        live systemctl daemon-reload
        live systemctl restart tablehub.service
        live offer_ownership
        [ "$kiosk" != cage ] || live systemctl restart --no-block tablehub-kiosk.service
        [ "$kiosk" != cage ] || live wait_for_board
        echo "tablehub is installed. \"tablehub doctor\" shows its address."
        ;;
    uninstall)
        remove_kiosk
        remove_hotspot
        remove_unit tablehub.service
        rm -rf "$program" "$root/usr/local/bin/tablehub" "$root/etc/sysusers.d/tablehub.conf" "$powers" "$awake"
        reload_network
        live systemctl daemon-reload
        echo "tablehub is removed. Its games and decks are still in /var/lib/tablehub."
        ;;
    *) fail "Say install or uninstall." ;;
esac
