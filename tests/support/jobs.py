"""Jobs for a real worker, which imports them from here."""

import os
import time

from ardoise.engine.refusal import Refusal
from ardoise.locale import _

KEPT = []


def wait_for(gate):
    """Leaves a file beside the gate to say that it has begun."""
    gate.with_name(f"began-{os.getpid()}").touch()
    while not gate.exists():
        time.sleep(0.01)
    return os.getpid()


def spin(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


def die(folder, times):
    tries = len(list(folder.iterdir())) + 1
    (folder / str(tries)).touch()
    if tries <= times:
        os._exit(1)
    return tries


def keep(size):
    KEPT.append(b"x" * size)
    return os.getpid()


def refuse():
    raise Refusal("no-hint", _("Hints are for practice."), cells=[3])
