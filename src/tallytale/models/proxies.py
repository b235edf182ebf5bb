"""Which proxy, if any, stands between here and a server."""

from ipaddress import ip_address
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from msgspec import Struct

from tallytale.errors import BadInput


class Proxy(Struct, frozen=True):
    url: str
    variable: str


def proxy_for(url: str) -> Proxy | None:
    parts, proxies = urlsplit(url), getproxies()
    host = parts.hostname or ""
    scheme = next((scheme for scheme in (parts.scheme, "all") if proxies.get(scheme)), None)
    if scheme is None or is_loopback(host) or host == "0.0.0.0" or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    given = proxies[scheme].strip()
    proxy = Proxy(given if "://" in given else f"http://{given}", f"{scheme.upper()}_PROXY")
    if not is_web_address(proxy.url):
        raise BadInput(
            f"{proxy.variable} is not an HTTP proxy, and Tallytale cannot use SOCKS or any other kind: "
            f"set {parts.scheme.upper()}_PROXY to an http:// address, or add {host} to NO_PROXY."
        )
    return proxy


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and url.isprintable()
    except ValueError:
        return False
