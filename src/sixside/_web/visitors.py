"""Who a request is from, and which way it came."""

import re
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.datastructures import Headers
from starlette.types import Scope

from .network import Reach, host_name, is_loopback, is_on_the_internet

# A page cannot give its socket a header, and proxies log addresses. So it offers its token as a subprotocol.
TOKEN_PROTOCOL = "token."
# The tunnel's listener marks its connections with this. Nothing that a visitor sends can add or remove it.
TUNNELLED = "tunnelled"
_TOKEN = re.compile(r"[\w-]+", re.ASCII)


@dataclass(frozen=True)
class Visitor:
    """`token` is as they gave it, and may open nothing.

    `public` is set for one who has come from the internet: directly, or `proxied`, perhaps by Sixside's own tunnel.
    One who is `local` is at this computer, or seems so.
    """

    address: str
    token: str
    public: bool = False
    proxied: bool = False
    tunnelled: bool = False
    local: bool = False


def _token(scope: Scope, headers: Headers) -> str:
    offered = [each for each in scope.get("subprotocols", ()) if each.startswith(TOKEN_PROTOCOL)]
    token = offered[0].removeprefix(TOKEN_PROTOCOL) if offered else headers.get("authorization", "").rpartition(" ")[2]
    return token if _TOKEN.fullmatch(token) else ""


def _household(address: str) -> str:
    """Whoever has one IPv6 address has its whole network to choose from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return ""
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def identify(scope: Scope, reach: Reach) -> Visitor:
    headers, peer = Headers(scope=scope), (scope["client"] or [""])[0]
    token, tunnelled = _token(scope, headers), TUNNELLED in scope["state"]
    forwarded = headers.getlist("x-forwarded-for")
    by_name = reach.public_url and host_name(headers.get("host", "")) == host_name(reach.public_netloc)
    if tunnelled or (reach.public_url and is_loopback(peer) and (forwarded or by_name)):
        # The proxy adds the last address, so a visitor cannot choose it.
        address = _household(",".join(forwarded).rpartition(",")[2].strip())
        return Visitor(address, token, public=True, proxied=True, tunnelled=tunnelled)
    return Visitor(peer, token, public=is_on_the_internet(peer), local=is_loopback(peer))


def visitor_of(scope: Scope) -> Visitor:
    """As the guard identified them."""
    visitor: Visitor = scope["state"]["visitor"]
    return visitor
