"""Which addresses the page is served on."""

import errno
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

LOOPBACK = "127.0.0.1"
# A home's own network is likeliest to be the first of these, and a virtual machine's the last.
_LOCAL = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class CannotListenError(Exception):
    pass


def local_addresses() -> list[str]:
    own = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4]
    return list(dict.fromkeys(str(ip) for net in _LOCAL for ip in own if IPv4Address(ip) in net))


def listen(port: int | None, phone: bool) -> list[socket.socket]:
    """The loopback address first. With no port given, a free one is found."""
    others = local_addresses() if phone else []
    if phone and not others:
        raise CannotListenError(
            "This computer is on no local network. Join the phone's Wi-Fi, or use --web."
        )
    sockets: list[socket.socket] = []
    try:
        for address in (LOOPBACK, *others):
            sockets.append(socket.create_server((address, port or 0)))
            port = sockets[0].getsockname()[1]
    except OSError as error:
        for each in sockets:
            each.close()
        cause = (
            "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        )
        raise CannotListenError(
            f"Port {port} {cause}. Give another --port, or leave it out."
        ) from None
    return sockets
