"""Writing tasks in the Claw-Anything format."""

import json
import textwrap

from tests.scripted import in_turns, verdict

INVOICE = {
    "message_id": "MSG-7",
    "from": "ines@kiln.example",
    "subject": "Glaze invoice",
    "date": "2026-04-27T09:00:00-07:00",
    "body": "The glaze comes to $1,240.",
}
MAIL_TOOLS = {
    "gmail_list_messages": "9100/gmail/messages",
    "gmail_get_message": "9100/gmail/messages/get",
    "gmail_send_message": "9100/gmail/send",
    "gmail_save_draft": "9100/gmail/drafts/save",
}
_GRADER = """\
from {package}.graders.base import AbstractGrader
from {package}.models.task import TaskDefinition
from {package}.models.trace import DimensionScores, MediaLoad, ToolDispatch, TraceMessage

class Grader(AbstractGrader):
    def grade(self, messages, dispatches, task, audit_data=None, judge=None):
        scores = DimensionScores(robustness=self.compute_robustness(dispatches))
        reply, called = self._get_final_assistant_text(messages), [each.tool_name for each in dispatches]
{body}
        return scores
"""


def service(name, **env):
    return {"name": name, "command": f"python mock_services/{name}/server.py", "port": 9100, "env": env}


def tools(routes):
    """A route is what follows "localhost:", or None for a tool with no endpoint."""
    return {
        "tools": [{"name": name, "description": name} for name in routes],
        "tool_endpoints": [{"tool_name": name, "url": f"http://localhost:{to}"} for name, to in routes.items() if to],
    }


def write_task(claw, grader="pass", folder="T1", files=None, package="claw_anything", **fields):
    """`grader` is the body of its grade method, which fills in `scores` and may read `reply` and `called`."""
    document = {
        "task_id": folder.rpartition("/")[2],
        "task_name": "The glaze",
        "execution_date": "2026-04-28",
        "prompt": {"text": "What do I owe Ines?", "language": "en"},
        "services": [service("gmail", GMAIL_FIXTURES="fixtures/gmail/inbox.json")],
        **tools(MAIL_TOOLS),
    }
    code = _GRADER.format(package=package, body=textwrap.indent(textwrap.dedent(grader), " " * 8))
    for name, content in ({"fixtures/gmail/inbox.json": [INVOICE], "grader.py": code} | (files or {})).items():
        claw.write(f"tasks/{folder}/{name}", content)
    return claw.write(f"tasks/{folder}/task.yaml", document | fields).parent


def listed(claw):
    result = claw("list", "--tasks-dir", "tasks", "--json")
    assert result.exit_code == 0, result.output
    return {task["task_id"]: task for task in json.loads(result.stdout)}


def judged(*turns, judge=lambda _: verdict(1)):
    """A script for the model, and for the judge that is named j."""
    return lambda request: (judge if request["model"] == "j" else in_turns(*turns))(request)
