"""What every test shares: repeatable examples, English by default, and the kind of kernel that was asked for."""

import os
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

SOURCES = Path(__file__).parent.parent / "src"

pytest_plugins = ["tests.support.fixtures"]

settings.register_profile("repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the long tests marked `full`")


def pytest_configure(config):
    config.addinivalue_line("markers", "full: too long for every run; asked for with --full")
    config.addinivalue_line("markers", "needs_server: a browser test of several devices or of the network")
    config.addinivalue_line("markers", "short_set: a browser test that runs on the site even without --full")
    os.environ["LANGUAGE"] = "en"
    check_kernels(os.environ.get("ARDOISE_KERNELS"))


def check_kernels(wanted):
    """A run that claims one kind of kernel must not quietly test the other."""
    if wanted not in ("compiled", "plain"):
        return
    for source in SOURCES.rglob("*kernel.pxd"):
        name = ".".join(source.relative_to(SOURCES).with_suffix("").parts)
        found = "plain" if find_spec(name).origin.endswith(".py") else "compiled"
        if found != wanted:
            raise pytest.UsageError(f"ARDOISE_KERNELS={wanted}, but {name} is {found}.")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]
