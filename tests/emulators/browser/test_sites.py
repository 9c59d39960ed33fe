"""The sites, asked directly."""

import html
import re
from urllib.parse import urlencode, urljoin

import pytest

from claw.tasks.discovery import SHIPPED, load_task, load_tasks, task_folders
from claw.tasks.suite import stamps_of
from emulators.browser import chromium
from emulators.browser.rules import Request
from emulators.browser.settings import HOSTS
from emulators.browser.sites import Web
from emulators.device import LocalData
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.world import World
from tests.browsing import CARD

MARKUP = '"><script>x</script>'
ONE_OF_EACH = [
    "board/permit-on-the-card-harjit",
    "booking/lunch-after-the-train-annegret",
    "forms/register-for-the-symposium-sanne",
    "shop/toner-and-a-code-tegan",
]


class Visitor:
    def __init__(self, world, site):
        self.host, self.home = ServiceHost(world), f"http://{HOSTS[site]}/"
        self._web = Web(LocalData(self.host), [site])

    @classmethod
    def of(cls, name):
        task = load_task(SHIPPED / "web" / name)
        return cls(task.world, task.device.settings["sites"][0])

    def __call__(self, path, fields=None):
        method, content = ("GET", b"") if fields is None else ("POST", urlencode(fields).encode())
        response = self._web.answer(Request(method, urljoin(self.home, path), {}, content))
        return self(response.headers["location"]) if response.status == 303 else response.content.decode()


def mailbox():
    letter = {"message_id": "m1", "from": MARKUP, "subject": MARKUP, "body": MARKUP, "date": "2026-03-08T09:00"}
    return Visitor(World("2026-03-09T08:30", "UTC", ("gmail",), {"gmail.messages": {"m1": letter}}), "gmail")


@pytest.mark.parametrize("name", [*ONE_OF_EACH, "mail"])
def test_every_link_leads_to_a_page_and_whatever_is_typed_stays_text(name):
    visit, waiting, seen = mailbox() if name == "mail" else Visitor.of(name), ["/"], set()
    while waiting and len(seen) < 30:
        if (path := waiting.pop(0)) in seen:
            continue
        seen.add(path)
        pages = [page := visit(path)]
        assert "Page not found" not in page, path
        for tag, inside in re.findall(r'<form([^>]*method="post"[^>]*)>(.*?)</form>', page, re.DOTALL):
            action, names = re.search(r'action="(.*?)"', tag), re.findall(r' name="(\w+)"', inside)
            pages += [
                visit(action[1] if action else path, dict.fromkeys(names, odd)) for odd in (MARKUP, "", "-1", "1")
            ]
        assert not [each for each in pages if "<script>x" in each]
        waiting += [html.unescape(link) for each in pages for link in re.findall(r'href="(/.*?)"', each)]
    assert len(seen) > 1


def test_a_refusal_is_shown_with_what_was_typed_and_changes_nothing():
    visit = Visitor.of("shop/toner-and-a-code-tegan")
    visit("/checkout")
    page = visit("/checkout", {"street": "58 Marri Road", "delivery": "Standard", "coupon": "winter25"})
    assert "The code WINTER25 has expired" in page and 'value="58 Marri Road"' in page
    visit = Visitor.of("booking/lunch-after-the-train-annegret")
    for slot, party, problem in [("13:30", 2, "13:30 is not free"), ("14:00", 7, "at most 6")]:
        assert problem in visit("/places/PL-21", {"date": "2026-11-05", "slot": slot, "party": party, "name": "A"})
    assert visit.host.diff() == []


def test_a_card_that_is_changed_and_changed_back_is_as_it_was():
    visit = Visitor.of("board/cover-for-leave-terrence")
    form = {"title": "Audit the spare optics", "description": "", "assignee": "Imre Szalai", "due_date": "2025-10-13"}
    visit("/cards/CRD-104", form | {"list_name": "Done", "archived": "true"})
    assert [change.fields for change in visit.host.diff()] == [["list", "archived"]]
    visit("/cards/CRD-104", form | {"list_name": "Backlog", "archived": "false"})
    assert visit.host.diff() == []


def test_the_web_suite_is_whole_and_beside_the_benchmark(claw):
    tasks = load_tasks(task_folders(SHIPPED / "web"), SHIPPED / "web")
    (stamp,) = stamps_of(tasks)
    assert stamp.intact and len(tasks) >= 20 and len({task.subset for task in tasks}) == 5
    for task in tasks:
        assert len(task.wrong_solutions) >= 2 and "browser_click" in task.tools_by_name
        assert not {tool.route.split("/")[1] for tool in task.tools} & set(task.device.settings["sites"])
    assert "toner" not in claw("list", "--filter", "tegan").output
    assert "toner" in claw("list", "--filter", "web/shop").output


def test_without_chromium_the_task_is_unmet_before_the_run(claw, sandbox, monkeypatch):
    monkeypatch.setenv(chromium.SETTING, str(claw.folder / "absent"))
    result = claw("run", "--task", claw.task(**CARD), "--agent", "reference")
    assert result.exit_code == 2 and "Chromium is not installed" in result.output


@pytest.mark.parametrize(("site", "problem"), [("todo", "service with a site"), ("site_shop", "has no site_shop")])
def test_a_site_must_exist_and_be_in_the_world(claw, site, problem):
    result = claw("verify", "--task", claw.task(**CARD | {"sites": [site]}))
    assert result.exit_code == 2 and "task.yaml: sites: " in result.output and problem in result.output
