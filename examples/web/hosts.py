"""Who may call the server, and at which addresses friends can."""

import ipaddress
import re
from collections.abc import Collection
from contextlib import suppress

import ifaddr
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send


def name_in(host: str) -> str:
    """Return the name in a `Host` such as example.com:8000, or "" if it is malformed."""
    found = re.fullmatch(r"(?:([\w.-]+)|\[([\da-f:.]+)\])(?::\d+)?", host.lower(), re.ASCII)
    return (found[1] or found[2]).removesuffix(".") if found else ""


def checking_host(app: ASGIApp, allowed: Collection[str]) -> ASGIApp:
    """Stop DNS rebinding, in which another site points a name of its own at this server."""

    def is_allowed(name: str) -> bool:
        with suppress(ValueError):
            ipaddress.ip_address(name)
            return True
        return name == "localhost" or name in allowed

    async def check(scope: Scope, receive: Receive, send: Send) -> None:
        name = name_in(HTTPConnection(scope).headers.get("host", ""))
        if is_allowed(name):
            await app(scope, receive, send)
        else:
            text = f"Unknown host. If it is yours, add --allow-host {name or 'NAME'} to the server."
            await PlainTextResponse(text, 403)(scope, receive, send)

    return check


def is_foreign(connection: HTTPConnection) -> bool:
    """A browser always says which site's page is calling. Other programs need not."""
    host = connection.url.netloc.lower()
    own = {f"{'https' if connection.url.is_secure else 'http'}://{host}"}
    # A proxy may write the default port in Host, but a browser leaves it out of Origin.
    if host.endswith(":443"):
        own.add(f"https://{host.removesuffix(':443')}")
    elif host.endswith(":80") and not connection.url.is_secure:
        own.add(f"http://{host.removesuffix(':80')}")
    origin = connection.headers.get("origin")
    return origin is not None and origin.lower() not in own


def is_local(connection: HTTPConnection) -> bool:
    """A proxy on this machine has a local address too, but passes on its visitor's `Host`."""
    names = name_in(connection.headers["host"]), connection.client.host if connection.client else ""
    return all(re.fullmatch(r"localhost|127(\.\d+){3}|0\.0\.0\.0|::1?", name) for name in names)


def origin_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def origins_for_friends(address: str, port: int) -> list[str]:
    """Return where other machines can reach a server that listens at `address`."""
    own = [bound := ipaddress.ip_address(address)]
    if bound.is_unspecified:
        listed = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
        own = [ipaddress.ip_address(ip if isinstance(ip, str) else ip[0]) for ip in listed]
    usable = (ip for ip in own if not ip.is_loopback and not ip.is_link_local)
    return [origin_of(str(ip), port) for ip in usable if ip.version == bound.version]
