"""Prints the web servers that mDNS shows from one address, as they come and go."""

import sys
import time

from zeroconf import ServiceBrowser, ServiceStateChange, Zeroconf


def report(zeroconf, service_type, name, state_change):
    if state_change is ServiceStateChange.Removed:
        print("gone", name, flush=True)
    elif info := zeroconf.get_service_info(service_type, name):
        print("found", info.server, *(f"http://{ip}:{info.port}/" for ip in info.parsed_addresses()), flush=True)


if __name__ == "__main__":
    ServiceBrowser(Zeroconf(interfaces=[sys.argv[1]]), "_http._tcp.local.", handlers=[report])
    time.sleep(300)
