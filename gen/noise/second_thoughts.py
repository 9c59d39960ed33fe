"""Things begun and given up, of which only the activity history knows."""

from gen.happening import noise
from gen.scene import Scene
from gen.text import Text

DRAFT = Text(
    en=[
        "{Thoughts on|Question about|Quick one on|Where are we with} <topic>",
        "$project: {next steps|timing|a concern|<deliverable>}",
    ],
    zh=["{关于|想问一下|再说说}<topic>", "$project：{下一步|时间安排|一点担心|<deliverable>}"],
)
SCRAP = Text(
    en=["{Scratch|Untitled|Temp|Pasted text}", "{Rough outline|Scraps|Half an idea}: <topic>"],
    zh=["{草稿|未命名|临时|随手粘贴}", "<topic>{提纲|碎片|乱想}"],
)
WHIM = Text(
    en=[
        "{Maybe read up on|Find a podcast about|Look for a book on} <skill>",
        "{Tidy|Rename|Color-code} my {bookmarks|desktop folders|mail labels}",
    ],
    zh=["{有空了解一下|找本书看看|找个播客听听}<skill>", "{整理|清理}{书签|桌面文件夹|邮件标签}"],
)
HALF_SAID = Text(
    en="$who: {Did you ever|Random thought on <topic>|Never mind, found it|Is it just me or}",
    zh="$who：{你那边有没有|突然想到<topic>|没事了，找到了|是不是只有我}",
)
FORMS = [
    ("calendar", "event", Text(en="{Coffee|Walk|Lunch} with $who", zh="和$who{喝咖啡|散步|吃午饭}")),
    ("sheet", "workbook", Text(en="$project {scratch|rough sums}", zh="$project{草稿|随手算}")),
    ("slide", "deck", Text(en="{Ideas on|A few slides on} <topic>", zh="<topic>{思路|几页草稿}")),
    ("claw_notion", "page", Text(en="{Links on|Reading about} <skill>", zh="<skill>{资料|链接}收藏")),
]


@noise(per_week=3)
def discarded_draft(s: Scene) -> None:
    to = s.pick(s.known("colleague", "manager", "client", "vendor"))
    service, detail = s.mailbox_for(to), f"{to.email}: {s.say(DRAFT, project=s.project())}"
    s.did(s.now, service, "compose_new")
    s.did(edited := s.after(s.now, 1, 3), service, "edit_draft", detail=detail, seconds=s.between(40, 400))
    s.did(s.after(edited, 7, 12), service, "discard_draft", detail=detail)


@noise(per_week=2)
def deleted_note(s: Scene) -> None:
    title = s.say(SCRAP)
    s.did(s.now, "notes", "create_note", detail=title)
    s.did(edited := s.after(s.now, 1, 5), "notes", "edit_note", detail=title, seconds=s.between(20, 240))
    s.did(s.after(edited, 5, 200), "notes", "delete_note", detail=title)


@noise(per_week=2)
def cancelled_todo(s: Scene) -> None:
    title = s.say(WHIM)
    s.did(s.now, "todo", "create_task", detail=title)
    s.did(s.after(s.now, 2, 1500), "todo", "delete_task", detail=title)


@noise(per_week=2)
def abandoned_form(s: Scene) -> None:
    service, form, words = s.pick(FORMS)
    detail = s.say(words, who=s.pick(s.colleagues), project=s.project())
    s.did(s.now, service, f"open_{form}_form", detail=detail, seconds=s.between(15, 110))
    s.did(s.after(s.now, 2, 4), service, "close_without_saving", detail=detail)


@noise(per_week=3)
def unsent_message(s: Scene) -> None:
    detail = s.say(HALF_SAID, who=s.pick(s.colleagues))
    s.did(s.now, s.outline.team_chat, "start_typing", detail=detail, seconds=s.between(8, 50))
    s.did(s.after(s.now, 1, 2), s.outline.team_chat, "discard_draft", detail=detail)
