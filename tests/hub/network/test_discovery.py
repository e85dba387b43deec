"""Being found, on networks that the tests make for themselves."""

import json
from contextlib import closing

import pytest

from tests.support.hub import ST, TABLEHUB, until
from tests.support.network import Network, read_until

BOX, OTHER, PHONE = "192.168.77.2", "192.168.77.3", "192.168.77.9"


pytestmark = pytest.mark.namespace


@pytest.fixture
def lan():
    with closing(Network()) as network:
        yield network


def join_url(box):
    """As the kiosk gets it, on localhost."""
    return json.loads(box.fetch("http://localhost:8080/api/tables", "-d", json.dumps({"game": ST})))["join_url"]


def start_avahi(host, folder, name):
    """With a system bus of its own, and as the namespace's root, which is the only user there."""
    (folder / "bus.conf").write_text(
        "<busconfig><listen>unix:path=/run/dbus/system_bus_socket</listen><policy context='default'>"
        "<allow user='*'/><allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>"
    )
    (folder / "avahi.conf").write_text(f"[server]\nhost-name={name}\nuse-ipv6=no\n")
    (folder / "passwd").write_text("root:x:0:0::/:/bin/sh\navahi:x:0:0::/:/bin/sh\n")
    (folder / "group").write_text("root:x:0:\navahi:x:0:\n")
    host.run(
        "sh",
        "-c",
        f"mkdir /run/dbus && mount --bind {folder}/passwd /etc/passwd && mount --bind {folder}/group /etc/group",
    )
    read_until(host.spawn("dbus-daemon", "--config-file", folder / "bus.conf", "--nofork", "--print-address"), "unix:")
    daemon = host.spawn("avahi-daemon", "-f", folder / "avahi.conf", "--no-drop-root", "--no-chroot", "--no-rlimits")
    read_until(daemon, "startup complete")


def test_with_no_default_route_a_phone_finds_the_hub_loads_its_page_and_hears_goodbye(lan, tmp_path):
    box, phone = lan.host(BOX), lan.host(PHONE)
    hub, browser = box.serve(tmp_path), phone.browse(PHONE)
    _, name, url = read_until(browser, "found")[-1].split()
    assert (name, url) == ("tablehub.local.", f"http://{BOX}:8080/") and "<title>tablehub" in phone.fetch(url)
    assert join_url(box).startswith(url)
    report = box.run(*TABLEHUB, "doctor", "--data", tmp_path)
    assert "the name is tablehub.local" in report and f"open {url}" in report
    hub.terminate()
    read_until(browser, "gone tablehub")
    assert hub.wait() == 0


def test_the_network_may_come_late_and_the_address_may_change(lan, tmp_path):
    box, phone = lan.host(), lan.host(PHONE)
    hub, browser = box.serve(tmp_path), phone.browse(PHONE)
    assert "127.0.0.1" in hub.greeting and "no network address" in box.run(
        *TABLEHUB, "doctor", "--data", tmp_path, check=False
    )
    for address, steps in ((BOX, ["link set eth0 up"]), (OTHER, [f"addr del {BOX}/24 dev eth0"])):
        box.ip(*steps, f"addr add {address}/24 dev eth0")
        read_until(browser, f"http://{address}:8080/")
        read_until(hub, f"tablehub is at http://{address}")
        assert address in join_url(box)


@pytest.mark.parametrize("together", [False, True])
def test_two_hubs_of_one_name_take_a_name_each(lan, tmp_path, together):
    first, second, phone = lan.host(BOX), lan.host(OTHER), lan.host(PHONE)
    hub = first.spawn(*TABLEHUB, "--data", tmp_path / "a")
    if not together:
        read_until(hub, "tablehub.local")
    second.spawn(*TABLEHUB, "--data", tmp_path / "b")
    browser, found = phone.browse(PHONE), {}
    while len(set(found.values())) < 2:
        _, name, *urls = read_until(browser, "found")[-1].split()
        found[name] = tuple(urls)
    assert set(found) == {"tablehub.local.", "tablehub-2.local."}
    assert together or found["tablehub.local."] == (f"http://{BOX}:8080/",)


def test_a_container_bridge_and_a_vpn_stay_out_of_the_qr_and_the_announcement(lan, tmp_path):
    box, phone = lan.host(BOX), lan.host(PHONE)
    for name, address in (("docker0", "172.17.0.1"), ("wg0", "10.8.0.2")):
        box.ip(f"link add {name} type veth peer name {name}-end", f"addr add {address}/24 dev {name}")
        box.ip(f"link set {name} up", f"link set {name}-end up")
    box.ip(
        "link add eth1 type veth peer name unplugged",
        "addr add 10.0.0.5/24 dev eth1",
        "link set eth1 up",
        "route add default dev wg0",
    )
    box.serve(tmp_path)
    assert BOX in join_url(box)
    assert read_until(phone.browse(PHONE), "found")[-1] == f"found tablehub.local. http://{BOX}:8080/\n"


def test_the_hotspots_code_shows_once_it_is_up_and_its_address_stays_off_the_cable(lan, tmp_path):
    box, phone = lan.host(BOX), lan.host(PHONE)
    hub = box.serve(tmp_path, "--hotspot", "auto", "--wifi-name", "Games")

    def shown():
        info = json.loads(box.fetch("http://localhost:8080/api/kiosk"))
        return info["url"], info["cable_url"], info["wifi"] and info["wifi"]["name"]

    assert shown() == (f"http://{BOX}:8080", None, None)
    box.ip(
        "link add wlan0 type veth peer name air",
        "addr add 10.42.0.1/24 dev wlan0",
        "link set air up",
        "link set wlan0 up",
    )
    read_until(hub, "tablehub is at http://10.42.0.1")
    read_until(hub, "Also at")
    assert shown() == ("http://10.42.0.1:8080", f"http://{BOX}:8080", "Games")
    assert read_until(phone.browse(PHONE), "found")[-1] == f"found tablehub.local. http://{BOX}:8080/\n"


@pytest.mark.parametrize("box_name", ["raspberrypi", "tablehub"])
def test_beside_avahi_on_the_box_avahis_own_tools_resolve_the_hub(lan, tmp_path, box_name):
    box, phone = lan.host(BOX), lan.host(PHONE)
    for host, name in ((box, box_name), (phone, "phone")):
        (tmp_path / name).mkdir()
        start_avahi(host, tmp_path / name, name)
    read_until(box.serve(tmp_path / "data"), "Also at http://tablehub.local:8080/")
    assert phone.run("avahi-resolve", "-4", "-n", "tablehub.local").split() == ["tablehub.local", BOX]
    until(lambda: f"tablehub.local;{BOX};8080" in phone.run("avahi-browse", "-rpt", "_http._tcp"))


def test_a_failure_of_mdns_does_not_stop_the_hub(lan, tmp_path):
    box = lan.host(BOX)
    hog = "import socket, time; s = socket.socket(2, 2); s.bind(('', 5353)); print('held', flush=True); time.sleep(99)"
    read_until(box.spawn(TABLEHUB[0], "-c", hog), "held")
    read_until(box.serve(tmp_path), "mDNS is not working")
    assert BOX in join_url(box)
