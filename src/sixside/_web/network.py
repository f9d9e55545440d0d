"""This computer's addresses, and who may reach the server at which."""

import re
import socket
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
import psutil

from sixside._engine.rules.errors import BadInput

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
# Adapters that phones are unlikely to be on: containers, virtual machines and VPNs.
_VIRTUAL = re.compile(
    "docker|br-|bridge|veth|vir|vbox|vmnet|vmware|hyper-v|wsl|"
    "tun|tap|wg|vpn|ppp|ipsec|wireguard|tailscale|zerotier|^zt|^feth|nordlynx|hamachi|warp",
    re.IGNORECASE,
)
_LIKELIEST_FIRST = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")]


def lan_addresses() -> list[str]:
    """The IPv4 addresses of the adapters that are connected, the likeliest to be the Wi-Fi's first."""
    ranked, states = [], psutil.net_if_stats()
    for adapter in ifaddr.get_adapters():
        for ip in (ip for ip in adapter.ips if ip.is_IPv4):
            # On Windows, the adapter has its maker's name and each address has the user's.
            address, state = ip_address(str(ip.ip)), states.get(ip.nice_name)
            if address.is_loopback or (state and not state.isup):
                continue
            # Whatever it is called, a link with one other end has no phones on it.
            tunnel = ip.network_prefix > 30 or bool(state and "pointopoint" in state.flags)
            virtual = tunnel or bool(_VIRTUAL.search(f"{adapter.nice_name} {ip.nice_name}"))
            block = next(rank for rank, block in enumerate(_LIKELIEST_FIRST) if address in block)
            ranked.append((address.is_link_local, virtual, block, str(address)))
    return [address for *_, address in sorted(ranked)]


def is_loopback(peer: str) -> bool:
    try:
        return ip_address(peer).is_loopback
    except ValueError:
        return False


def is_on_the_internet(peer: str) -> bool:
    try:
        return ip_address(peer).is_global
    except ValueError:
        return False


def host_name(netloc: str) -> str:
    try:
        return urlsplit(f"//{netloc}").hostname or ""
    except ValueError:
        return ""


def _origin(url: str) -> str:
    """An address as a browser writes it, which is what requests are compared with."""
    found = re.fullmatch(r"(https?)://([\w.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/*", url.lower())
    if found:
        scheme, name, usual = found[1], found[2], 443 if found[1] == "https" else 80
        with suppress(ValueError):
            name = f"[{ip_address(name[1:-1])}]" if name[0] == "[" else name.encode("idna").decode()
            if 0 < (port := int(found[3] or usual)) < 2**16:
                return f"{scheme}://{name}" + f":{port}" * (port != usual)
    raise BadInput("--public-url must be an address with no path, such as https://games.example.org")


class Reach:
    """`lan` is whether other devices may connect. A `public_url` means that they come through a proxy."""

    def __init__(self, port: int, *, lan: bool = False, public_url: str | None = None) -> None:
        self.port, self.lan, self.public_url = port, lan, None if public_url is None else _origin(public_url)
        self.public_netloc = (self.public_url or "").partition("://")[2]
        self._addresses: list[str] = []

    @property
    def shared(self) -> bool:
        return self.lan or bool(self.public_url)

    def urls(self) -> list[str]:
        """Where other devices can find the server, best first."""
        local = [f"http://{address}:{self.port}" for address in lan_addresses()] if self.lan else []
        return [*filter(None, [self.public_url]), *local]

    def answers_to(self, netloc: str) -> bool:
        name = host_name(netloc)
        if name in LOOPBACK_NAMES or (name and name == host_name(self.public_netloc)):
            return True
        if self.lan and name not in self._addresses:
            # The computer may have changed network.
            own = socket.gethostname().lower().removesuffix(".local")
            self._addresses = [*lan_addresses(), own, f"{own}.local"]
        return self.lan and name in self._addresses
