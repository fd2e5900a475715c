import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.site import PATIENCE, Device, Host


@pytest.fixture
def host(built):
    with Host(built / "site") as running:
        yield running
    assert [path for path in running.asked if path.startswith("/") and path != "/favicon.ico"] == [], (
        "It looked outside its folder"
    )


@pytest.fixture
def new_device(tmp_path):
    """A script error, a blocked resource or a Python traceback fails the test."""
    expect.set_options(timeout=PATIENCE)
    devices = []
    with sync_playwright() as playwright:

        def make(**options):
            devices.append(Device(playwright, tmp_path / f"profile-{len(devices)}", **options))
            return devices[-1]

        yield make
        for device in devices:
            device.close()
    faults = [fault for device in devices for fault in device.faults]
    assert not faults, "\n".join(faults)


@pytest.fixture
def device(new_device):
    return new_device()
