"""A real `ardoise serve` process on loopback, which can be killed and started again."""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import httpx

LAUNCHER = """
import importlib, sys
for name, value in {settings!r}.items():
    module, attribute = name.rsplit(".", 1)
    setattr(importlib.import_module("ardoise." + module), attribute, value)
if not {throttled}:
    from ardoise.server.throttle import RATES, Rate
    RATES.update(dict.fromkeys(RATES, (Rate(1e9, 1e9),) * 2))
from ardoise.cli import main
sys.exit(main())
"""
PATIENCE = 90


class Server:
    """`settings` shortens limits, as in `{"rooms.limits.AWAY": 500}`. Unthrottled, a script may outpace a child."""

    def __init__(
        self,
        db: str | None = None,
        args: Sequence[str] = (),
        settings: Mapping[str, object] | None = None,
        *,
        throttled: bool = True,
    ) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="ardoise-server-")
        self.folder = Path(self._temporary.name)
        self.db = db or f"sqlite:///{self.folder / 'ardoise.db'}"
        self.port = 0
        self.process: subprocess.Popen[bytes] | None = None
        launcher = LAUNCHER.format(settings=dict(settings or {}), throttled=throttled)
        self._command = [sys.executable, "-c", launcher, "serve", *args]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self) -> int:
        assert self.process
        return self.process.pid

    @property
    def log(self) -> str:
        """All that it has printed since it last started."""
        return (self.folder / "log").read_text(encoding="utf-8", errors="replace")

    def start(self) -> None:
        """On the same port and database as before, if any. Returns once it answers."""
        command = [*self._command, "--no-browser", "--port", str(self.port), "--db", self.db]
        with (self.folder / "log").open("wb") as log:
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        give_up = time.monotonic() + PATIENCE
        while not (address := re.search(r"http://127\.0\.0\.1:(\d+)/", self.log)):
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.02)
        self.port = int(address[1])
        httpx.get(f"{self.url}/healthz", timeout=PATIENCE, trust_env=False).raise_for_status()

    def kill(self) -> None:
        """SIGKILL: it gets no chance to tidy up."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def restart(self) -> None:
        self.kill()
        self.start()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.kill()
        self._temporary.cleanup()
