"""Which addresses the page is served on."""

import errno
import re
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

LOOPBACK = "127.0.0.1"
# A home's own network is likeliest to be the first of these.
_LOCAL = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10")))
_VIRTUAL = re.compile(
    r"virtual|vbox|vmware|hyper-v|vpn|^(vmnet|bridge|br-|docker|u?tun|tap|wg)", re.I
)


class CannotListenError(Exception):
    pass


def local_addresses() -> list[str]:
    """The one that a phone is likeliest to reach comes first."""
    ranked: list[tuple[int, int, str]] = []
    for adapter in ifaddr.get_adapters():
        for own in (each for each in adapter.ips if each.is_IPv4):
            address = IPv4Address(own.ip)
            is_alone = own.network_prefix > 30  # a VPN's
            is_router = address.packed[-1] == 1  # this computer runs that network itself
            signs = is_alone + is_router + bool(_VIRTUAL.search(adapter.nice_name))
            ranked += ((signs, at, str(address)) for at, net in enumerate(_LOCAL) if address in net)
    return list(dict.fromkeys(address for _, _, address in sorted(ranked)))


def listen(port: int | None, phone: bool) -> list[socket.socket]:
    """The loopback address first. With no port given, a free one is found."""
    sockets: list[socket.socket] = []
    try:
        for address in (LOOPBACK, *(local_addresses() if phone else [])):
            try:
                sockets.append(socket.create_server((address, port or 0)))
            except OSError as error:
                # Windows lists an adapter that is disconnected.
                if not sockets or error.errno == errno.EADDRINUSE:
                    raise CannotListenError(_why_not(port, error)) from None
            port = sockets[0].getsockname()[1]
        if phone and not sockets[1:]:
            raise CannotListenError(
                "This computer is on no local network. Join the phone's Wi-Fi, or use --web."
            )
    except CannotListenError:
        for each in sockets:
            each.close()
        raise
    return sockets


def _why_not(port: int | None, error: OSError) -> str:
    cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
    return f"Port {port} {cause}. Give another --port, or leave it out."
