"""A listener on this machine that notes whether anything connects to it."""

import socketserver
import threading
from contextlib import contextmanager


@contextmanager
def watched_address():
    """Yield an address, and fail afterwards if it was visited."""
    visits = []
    with socketserver.TCPServer(("127.0.0.1", 0), lambda *request: visits.append(request)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}/a.tif"
        finally:
            server.shutdown()
    assert not visits
