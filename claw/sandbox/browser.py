"""The local runtime's Chromium. An agent controls it wholly, so it is confined as a shell is."""

from pathlib import Path

from attrs import evolve

from claw.sandbox import bubblewrap
from claw.sandbox.runtime import RuntimeSettings
from emulators.browser.settings import KIND
from emulators.device import DeviceFailure, DeviceSpec

_READ_BY_CHROMIUM = ("/etc/chromium", "/etc/chromium.d", "/etc/fonts", "/var/cache/fontconfig")


def _python(settings: RuntimeSettings) -> list[str]:
    from emulators.browser import chromium

    program = chromium.program()
    folders = [Path(each) for each in _READ_BY_CHROMIUM if Path(each).exists()]
    # One that was unpacked by hand keeps its libraries beside it.
    folders += [program.parent] if program and (program.parent / "resources.pak").exists() else []
    return bubblewrap.command(settings, [], {str(folder): folder for folder in folders})


def confined(device: DeviceSpec, settings: RuntimeSettings) -> DeviceSpec:
    if device.kind != KIND:
        return device
    if settings.scratch:
        settings.scratch.mkdir(exist_ok=True)
    means = {"python": _python(settings), "scratch": settings.scratch, "connect": settings.connect}
    return evolve(device, settings=device.settings | means)


async def problem(settings: RuntimeSettings) -> str | None:
    """Why it does not start in bubblewrap, which is found by starting it."""
    from emulators.browser import chromium

    try:
        async with chromium.running(_python(settings), {}, "UTC"):
            return None
    except DeviceFailure as failure:
        return str(failure)
