#!/bin/sh
# Installs, upgrades or removes tablehub. The data in /var/lib/tablehub and the settings in /etc/tablehub/tablehub.env stay.
#
#   install.sh install     KIOSK=cage|desktop|no   HOTSPOT=yes|no   WIFI_NAME=…   WIFI_PASSWORD=…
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
    need_packages python3-venv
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
    need_packages curl fonts-dejavu-core
    put 755 tablehub-kiosk "$root/usr/local/bin/tablehub-kiosk"
    if [ "$1" = desktop ]; then
        put 644 tablehub-kiosk.desktop "$autostart"
    else
        need_packages cage libpam-systemd
        put 644 tablehub-kiosk.pam "$root/etc/pam.d/tablehub-kiosk"
        put 644 tablehub-kiosk.rules "$root/etc/udev/rules.d/90-tablehub-kiosk.rules"
        enable_unit tablehub-kiosk.service
    fi
}

install_hotspot() {
    need_packages network-manager dnsmasq-base wpasupplicant
    put 600 hotspot.nmconnection "$profile"
    sed -i "s/@NAME@/$name/; s/@PASSWORD@/$password/" "$profile"
    put 644 hotspot.dnsmasq "$dns"
    # Readable by all: the password is on the TV for anyone to scan.
    printf 'TABLEHUB_WIFI_NAME=%s\nTABLEHUB_WIFI_PASSWORD=%s\n' "$name" "$password" >"$wifi"
    echo "From the next start, the box is the Wi-Fi \"$name\" with the password \"$password\", and leaves its present Wi-Fi."
}

remove_hotspot() {
    rm -f "$profile" "$dns" "$wifi"
}

old_setting() {
    [ ! -e "$wifi" ] || sed -n "s/^TABLEHUB_WIFI_$1=//p" "$wifi"
}

# Checks every option before anything changes.
read_options() {
    kiosk=no hotspot=no
    [ ! -e "$autostart" ] || kiosk=desktop
    [ ! -e "$units/tablehub-kiosk.service" ] || kiosk=cage
    [ ! -e "$wifi" ] || hotspot=yes
    kiosk=${KIOSK:-$kiosk} hotspot=${HOTSPOT:-$hotspot}
    case $kiosk in cage | desktop | no) ;; *) fail "KIOSK must be cage, desktop or no." ;; esac
    case $hotspot in yes | no) ;; *) fail "HOTSPOT must be yes or no." ;; esac
    name=${WIFI_NAME:-$(old_setting NAME)}
    name=${name:-tablehub}
    password=${WIFI_PASSWORD:-$(old_setting PASSWORD)}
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
        install_program
        install_kiosk "$kiosk"
        if [ "$hotspot" = yes ]; then install_hotspot; else remove_hotspot; fi
        live systemd-sysusers
        [ -z "${SUDO_USER:-}" ] || live usermod -a -G tablehub "$SUDO_USER"
        live systemctl daemon-reload
        live systemctl restart tablehub.service
        [ "$kiosk" != cage ] || live systemctl restart --no-block tablehub-kiosk.service
        echo "tablehub is installed. \"tablehub doctor\" shows its address."
        ;;
    uninstall)
        remove_kiosk
        remove_hotspot
        remove_unit tablehub.service
        rm -rf "$program" "$root/usr/local/bin/tablehub" "$root/etc/sysusers.d/tablehub.conf"
        live systemctl daemon-reload
        echo "tablehub is removed. Its games and decks are still in /var/lib/tablehub."
        ;;
    *) fail "Say install or uninstall." ;;
esac
