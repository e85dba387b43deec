"""Hosts on a private network, each in a network namespace of its own. Nothing here reaches the machine's network."""

import os
import signal
import subprocess
import sys

from tests.support.hub import ROOT, TABLEHUB

PATH = f"{os.environ['PATH']}:/usr/sbin:/sbin"


class Host:
    def __init__(self, network, enter):
        self.network = network
        command = [*enter, "sh", "-c", "ip link set lo up && mount -t tmpfs run /run && echo up && exec sleep 3600"]
        self.holder = network.spawn(command)
        assert self.holder.stdout.readline() == "up\n", "These tests need user and network namespaces (unshare -rnm)."
        self.enter = ["nsenter", "-t", str(self.holder.pid), "-U", "-n", "-m", "--preserve-credentials", f"--wd={ROOT}"]

    def run(self, *command, check=True):
        result = subprocess.run(
            [*self.enter, *map(str, command)], capture_output=True, text=True, timeout=60, env=self.network.env
        )
        assert not check or result.returncode == 0, result.stderr
        return result.stdout

    def ip(self, *lines):
        for line in lines:
            self.run("ip", *line.split())

    def spawn(self, *command):
        return self.network.spawn([*self.enter, *map(str, command)])

    def serve(self, data, *flags):
        hub = self.spawn(*TABLEHUB, "serve", "--data", data, *flags)
        hub.greeting = hub.stdout.readline()
        assert "tablehub is at" in hub.greeting
        return hub

    def fetch(self, url, *more):
        return self.run("curl", "--silent", "--fail", "--noproxy", "*", "--max-time", "5", *more, url)

    def browse(self, address):
        """Prints a line for each hub that comes, changes or goes."""
        return self.spawn(sys.executable, "-m", "tests.support.mdns_browser", address)


class Network:
    def __init__(self):
        self.env = {**os.environ, "PATH": PATH}
        self.processes = []
        self.switch = Host(self, ["unshare", "-rnm"])
        self.switch.ip("link add lan type bridge mcast_snooping 0", "link set lan up")

    def spawn(self, command):
        self.processes.append(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=self.env)
        )
        return self.processes[-1]

    def host(self, address=None):
        """A host whose `eth0` is on the switch. It has no default route."""
        host = Host(self, [*self.switch.enter, "unshare", "-nm"])
        port = f"port{len(self.processes)}"
        self.switch.ip(
            f"link add {port} type veth peer name eth0 netns {host.holder.pid}", f"link set {port} master lan up"
        )
        if address:
            host.ip(f"addr add {address}/24 dev eth0", "link set eth0 up")
        return host

    def close(self):
        for process in reversed(self.processes):
            process.kill()
            process.wait()


def read_until(process, *wanted):
    """Read a process's lines until each text has come up."""

    def give_up(*_):
        raise AssertionError(f"never saw {wanted} in {seen}")

    seen = []
    previous = signal.signal(signal.SIGALRM, give_up)
    signal.alarm(40)
    try:
        while not all(any(text in line for line in seen) for text in wanted):
            seen.append(process.stdout.readline() or give_up())
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, previous)
    return seen
