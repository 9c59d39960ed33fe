import html
import re
from urllib.parse import unquote

from claw.report.site import selection
from tests.claw.report.lives import able, errands
from tests.driving import ERRAND


def dead_links(folder):
    pages = list(folder.rglob("*.html"))
    links = {(page, link) for page in pages for link in re.findall(r'(?:href|src)="([^"#]+)"', page.read_text())}
    assert links
    return [(page, link) for page, link in links if not (page.parent / unquote(link)).is_file()]


def test_every_link_leads_to_a_file_and_no_page_of_an_earlier_report_stays(claw, serve):
    errands(claw, 3)
    claw.task("odd", id="a/b #c?", prompt="Errand 9")
    claw.batch(serve(able(m=2)), "--agent", "loop", "idle")
    claw("report", "run", "--compare", "--html", "out/my report.html")
    claw("report", "run", "--compare", "--html", "out/site")
    assert dead_links(claw.folder / "out") == [] and len(list(claw.folder.glob("out/site/trials/*"))) == 8
    claw("report", "run", "--cell", "idle", "--html", "out/site")
    assert dead_links(claw.folder / "out") == [] and len(list(claw.folder.glob("out/site/trials/*"))) == 4


def test_a_tasks_page_counts_each_checks_failures_in_the_latest_records(claw, serve):
    claw.task(checks=[ERRAND["checks"][0] | {"name": 'a "b" \\ {"name":"c","holds":true'}], prompt="Errand 1")
    claw.batch(serve(able(m=0)), "--agent", "loop", "reference", "--trials", 2)
    claw("grade", "run")
    claw("report", "run", "--html", "site")
    page = html.unescape((claw.folder / "site/tasks/1-errand.html").read_text())
    assert re.findall(r'<td class="name">(.*?)</td><td.*?>(.*?)</td>', page) == [
        ('a "b" \\ {"name":"c","holds":true', "2 of 4"),
        ("Nothing else changed", "0 of 4"),
    ]


def test_a_folder_of_the_users_own_is_left_alone(claw):
    claw.task()
    claw.batch(None, "--agent", "idle")
    refused = claw("report", "run", "--html", ".")
    assert refused.exit_code == 2 and (claw.folder / "tasks/errand/task.yaml").exists()


def test_a_large_report_replays_a_sample_of_every_kind_and_says_so(claw, serve, monkeypatch):
    monkeypatch.setattr(selection, "MOST_PAGES", 5)
    monkeypatch.setattr(selection, "SAMPLE", 2)
    errands(claw, 8)
    claw.batch(serve(able(m=7)))
    assert "2 replays of 8" in claw("report", "run", "--html", "site").stderr
    assert sorted(page.name for page in claw.folder.glob("site/trials/*"))[1] == "1-e07.1.html"
    assert "replays 2 of 8" in (claw.folder / "site/index.html").read_text() and not dead_links(claw.folder / "site")
    claw("report", "run", "--html", "site", "--replays", "all")
    assert len(list(claw.folder.glob("site/t*s/*"))) == 16
