"""Looking without doing, which is most of an activity history."""

from datetime import timedelta

from gen.happening import noise, routine
from gen.life import Row
from gen.scene import Scene
from gen.text import Text

QUERY = "{<topic>|<deliverable>|$project|$who.name|<metric>|<skill>}"
WEB_QUERY = Text(
    en="{<supply> prices|<supply> in $city|<hobby> near $city|<skill> course|<c_goods> reviews}; opened $site.domain",
    zh="{<supply> 价格|$city <supply>|$city <hobby>|<skill> 课程|<c_goods> 测评}；打开了 $site.domain",
)
WEB_FORM = Text(
    en="$site ($site.domain), basket $code, left at {the payment step|the last page|the contact details}",
    zh="$site（$site.domain），预订单 $code，停在{付款页|最后一步|联系人信息页}",
)
GLANCES = [
    ("calendar", "list_events"),
    ("todo", "list_tasks"),
    ("notes", "list_notes"),
    ("claw_notion", "list_pages"),
    ("sheet", "list_workbooks"),
    ("finance", "list_transactions"),
]
FEEDS = ["rss", "claw_news", "claw_facebook", "claw_wechat", "claw_zhihu", "claw_linkedin", "claw_qq"]


@routine()
def morning_round(s: Scene) -> None:
    for day in s.days():
        if day.weekday() < 5:
            at = s.during(day, 8, 9) + timedelta(minutes=30)
            apps = [(s.outline.mailbox, "list_messages"), (s.outline.team_chat, "list_messages"), *GLANCES[:2]]
            for service, action in s.some(apps, s.between(2, 4)):
                s.did(at := s.after(at, 1, 4), service, action)


@noise(per_week=45)
def glance(s: Scene) -> None:
    s.did(s.now, *s.pick([*GLANCES, *[(s.outline.mailbox, "list_messages")] * 5, ("gmail", "list_messages")]))


@noise(per_week=28)
def search(s: Scene) -> None:
    service = s.pick([s.outline.mailbox, s.outline.mailbox, s.outline.team_chat, "kb", "notes", "claw_notion"])
    query = s.phrase(QUERY, project=s.project(), who=s.pick(s.known("colleague", "client", "vendor")))
    s.did(s.now, service, "search", detail=query.removeprefix("the "))
    if s.chance(0.25):
        s.did(s.after(s.now, 0.5, 2), service, "search", detail=f"{query.removeprefix('the ')} {s.now.year}")


@routine()
def window_shopping(s: Scene) -> None:
    sites = [s.firm() for _ in range(12)]
    for day in s.days():
        for _ in range(s.between(0, 3)):
            at, site = s.during(day, 8, 22), s.pick(sites)
            s.did(at, "web", "search", detail=s.phrase(WEB_QUERY, site=site))
            if s.chance(0.2):
                s.did(
                    s.after(at, 4, 15), "web", "abandon_form", detail=s.phrase(WEB_FORM, site=site, code=s.code("BK"))
                )


@noise(per_week=14, hours="any")
def scrolling(s: Scene) -> None:
    at = s.now
    for service in s.some([each for each in FEEDS if s.has(each)], s.between(1, 3)):
        seconds = s.between(30, 500)
        s.did(at, service, "browse", seconds=seconds)
        at += timedelta(seconds=seconds + s.between(2, 40))


@noise(per_week=22)
def look_at_the_calendar(s: Scene) -> None:
    day = s.workday(s.between(0, 8))
    s.did(s.now, "calendar", "list_events", detail=day.isoformat())
    if events := s.events_on(day):
        event = s.pick(events)
        s.did(s.after(s.now, 0.2, 1), "calendar", "view_event", Row("calendar.events", event["event_id"], s.now, event))


@routine()
def look_someone_up(s: Scene) -> None:
    cards = [Row("contacts.contacts", card["contact_id"], s.now, card) for card in s.rows("contacts.contacts")]
    for day in s.days():
        if s.chance(0.6 if day.weekday() < 5 else 0.1):
            card, at = s.pick(cards), s.during(day)
            s.did(at, "contacts", "search", detail=card["name"], seconds=s.between(3, 10))
            s.did(s.after(at, 0.2, 0.5), "contacts", "view_contact", card)
