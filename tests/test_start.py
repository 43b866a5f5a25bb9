"""`start.py` with the real pip and uv, on a small project. A proxy on this machine plays every index."""

import io
import os
import shutil
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from ssl import PROTOCOL_TLS_SERVER, SSLContext

import pytest
import trustme
import uv

import start

PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import shutil
def build_editable(folder, *_, **__):
    shutil.copy("small-1-py3-none-any.whl", folder)
    return "small-1-py3-none-any.whl"
"""
REAL_UV = f"import subprocess, sys; sys.exit(subprocess.call([{uv.find_uv_bin()!r}, *sys.argv[1:]]))"


def wheel(name, version, files, needs=""):
    info, content = f"{name}-{version}.dist-info", io.BytesIO()
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/RECORD": "",
    }
    with zipfile.ZipFile(content, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return content.getvalue()


class Index(BaseHTTPRequestHandler):
    """Has uv and torch under any folder. This torch holds the name of the folder that it came from."""

    def do_CONNECT(self):
        host, context = self.path.partition(":")[0], SSLContext(PROTOCOL_TLS_SERVER)
        self.server.hosts.add(host)
        self.server.authority.issue_cert(host).configure_cert(context)
        self.send_response(200)
        self.end_headers()
        with context.wrap_socket(self.connection, server_side=True) as secured:
            Index(secured, self.client_address, self.server)

    def do_GET(self):
        *_, folder, name, file = self.path.split("/")
        files = {"uv/__main__.py": REAL_UV} if name == "uv" else {"torch.txt": folder}
        link = f'<a href="{name}-1-py3-none-any.whl">{name}-1-py3-none-any.whl</a>'
        body = wheel(name, "1", files) if file else link.encode()
        self.send_response(404 if folder == self.server.missing else 200)
        self.send_header("Content-Type", "application/octet-stream" if file else "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body * (self.command == "GET"))

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def index():
    with ThreadingHTTPServer(("127.0.0.1", 0), Index) as server:
        server.authority, server.hosts, server.missing = trustme.CA(), set(), None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def install(tmp_path, index):
    """Returns the folder of the index from which torch was installed."""
    shutil.copy(start.__file__, tmp_path)
    shutil.copy(start.ROOT / ".python-version", tmp_path)
    (tmp_path / "src").mkdir()
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    (tmp_path / "backend.py").write_text(BACKEND)
    (tmp_path / "small-1-py3-none-any.whl").write_bytes(wheel("small", "1", {}, "Requires-Dist: torch\n"))
    index.authority.cert_pem.write_to_path(trusted := str(tmp_path / "authority.pem"))
    proxy = f"http://127.0.0.1:{index.server_port}"
    env = {"PATH": str(tmp_path), "HOME": str(tmp_path), "PIP_CONFIG_FILE": os.devnull, "UV_NO_CONFIG": "1"}
    env |= {"HTTPS_PROXY": proxy, "HTTP_PROXY": proxy, "SSL_CERT_FILE": trusted, "PIP_CERT": trusted}

    def run(**settings):
        command = [sys.executable, "-c", "import start; start.install('.')"]
        subprocess.run(command, cwd=tmp_path, env=env | settings, check=True)
        return next(tmp_path.glob(".venv/**/torch.txt")).read_text()

    return run


def test_a_computer_with_no_nvidia_card_gets_the_build_for_a_cpu(install):
    assert install() == "cpu"


def test_an_nvidia_card_gets_the_build_for_its_driver(install, tmp_path):
    (tmp_path / "nvidia-smi").touch(0o755)
    assert install(UV_CUDA_DRIVER_VERSION="570.86.10").startswith("cu12")


@pytest.mark.parametrize("setting", ["PIP_INDEX_URL", "UV_DEFAULT_INDEX"])
def test_a_users_own_index_is_the_only_one_that_is_asked(install, index, setting):
    assert install(**{setting: "https://office.test/own"}) == "own"
    assert index.hosts == {"office.test"}


def test_a_user_with_an_index_can_still_ask_for_a_build(install, index):
    assert install(PIP_INDEX_URL="https://office.test/own", UV_TORCH_BACKEND="cu128") == "cu128"


def test_an_environment_of_another_python_is_made_anew(install, tmp_path):
    old = tmp_path / ".venv/bin/pip3.11"
    old.parent.mkdir(parents=True)
    old.touch()
    assert install() == "cpu"
    assert not old.exists()


def test_without_pytorchs_index_the_usual_build_is_installed(install, index):
    index.missing = "cpu"
    assert install() == "simple"


@pytest.mark.parametrize(
    ("version", "build", "machine", "reason"),
    [
        ("3.14", "linux-x86_64", "x86_64", ""),
        ("3.14", "macosx-10.15-universal2", "arm64", ""),
        ("3.14", "win-amd64", "AMD64", ""),
        ("3.13", "linux-x86_64", "x86_64", "This is Python 3.13, and this program needs 3.14"),
        ("3.15", "win-amd64", "AMD64", "This is Python 3.15"),
        ("3.14", "macosx-10.15-universal2", "x86_64", "PyTorch has no build for Macs"),
        ("3.14", "win-arm64", "ARM64", "OpenVINO has no build"),
        ("3.14", "win32", "AMD64", "This Python has 32 bits"),
    ],
)
def test_a_computer_that_has_no_builds_is_told_so(version, build, machine, reason):
    told = start.obstacle(version, build, machine)
    assert told.startswith(reason)
    assert bool(told) == bool(reason)


def test_it_is_told_before_anything_is_installed(monkeypatch, tmp_path):
    monkeypatch.setattr(start, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(start.sysconfig, "get_platform", lambda: "win-arm64")
    with pytest.raises(SystemExit, match="Windows on ARM"):
        start.main([])
    assert not Path(start.VENV).exists()


@pytest.mark.parametrize(("status", "ends"), [(0, "^7$"), (1, "This is Python 3.15")])
def test_another_python_starts_the_wanted_one_if_that_works(monkeypatch, tmp_path, status, ends):
    other = tmp_path / "python3.14"
    other.write_text(f'#!/bin/sh\n[ "$1" = -V ] && exit {status}\n[ "$2" = open ] && exit 7\n')
    other.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(start.sysconfig, "get_python_version", lambda: "3.15")
    with pytest.raises(SystemExit, match=ends):
        start.main(["open"])
