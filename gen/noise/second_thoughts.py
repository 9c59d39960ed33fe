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


@noise(per_week=3)
def discarded_draft(s: Scene) -> None:
    to = s.pick(s.known("colleague", "manager", "client", "vendor"))
    service, detail = s.mailbox_for(to), f"{to.email}: {s.say(DRAFT, project=s.project())}"
    s.did(s.now, service, "compose_new")
    s.did(edited := s.after(s.now, 1, 3), service, "edit_draft", detail=detail, seconds=s.between(40, 400))
    s.did(s.after(edited, 7, 12), service, "discard_draft", detail=detail)
