"""On PYTHONPATH, this makes every Python process record and refuse any attempt to reach beyond loopback."""

import os
import socket
from pathlib import Path

ALLOWED = {None, "", "localhost", "127.0.0.1", "::1"}


def guard(owner, name, find_host):
    original = getattr(owner, name)

    def guarded(*arguments, **options):
        host = find_host(*arguments, **options)
        if host not in ALLOWED:
            with Path(os.environ["REFUSED_HOSTS"]).open("a") as record:
                record.write(f"{host}\n")
            raise OSError(f"The tests allow no connection to {host}")
        return original(*arguments, **options)

    setattr(owner, name, guarded)


for lookup in ("getaddrinfo", "gethostbyname"):
    guard(socket, lookup, lambda host, *_, **__: host)
for send in ("connect", "connect_ex", "sendto"):
    guard(socket.socket, send, lambda *given: given[-1][0] if isinstance(given[-1], tuple) else None)
