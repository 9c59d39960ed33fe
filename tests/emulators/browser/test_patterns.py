import pytest

from emulators.browser import patterns
from emulators.browser.rules import Request, Rule
from emulators.device import DeviceFailure
from tests.browsing import in_a_loop, opened, real_browser  # noqa: F401

ENDLESS, ADDRESS = Rule("/(a+)+b", "GET"), f"http://a.test/{'a' * 60}"


def test_a_pattern_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(patterns, "SECONDS", 0.05)
    with pytest.raises(patterns.EndlessPattern, match="url_pattern"):
        ENDLESS.matches(Request("GET", ADDRESS))


@pytest.mark.real
@pytest.mark.usefixtures("real_browser")
@in_a_loop
async def test_the_trial_fails_with_that_pattern_named():
    async with opened(rules=[ENDLESS]) as device:
        with pytest.raises(DeviceFailure, match=r"url_pattern /\(a\+\)\+b took over"):
            await device.use("navigate", {"url": ADDRESS})
