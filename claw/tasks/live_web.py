"""The tools for the live web, as an agent is shown them. `claw.network.tools` carries them out."""

from claw.tasks.task import DOWNLOAD_ROUTE, FETCH_ROUTE, SEARCH_ROUTE, TaskTool

SEARCH = TaskTool(
    "web_search",
    "Search the web.",
    {
        "type": "object",
        "properties": {
            "query": {"type": "string", "description": "A few words on the subject"},
            "max_results": {"type": "integer", "description": "Up to 10"},
        },
        "required": ["query"],
    },
    SEARCH_ROUTE,
)

FETCH = TaskTool(
    "web_fetch",
    "Read the text of a web page or a PDF.",
    {"type": "object", "properties": {"url": {"type": "string", "description": "Its address"}}, "required": ["url"]},
    FETCH_ROUTE,
)

DOWNLOAD = TaskTool(
    "web_download",
    "Save a file from the web in /workspace. The shell itself has no internet.",
    {
        "type": "object",
        "properties": {
            "url": {"type": "string", "description": "Its address"},
            "path": {"type": "string", "description": "Where to save it, such as /workspace/paper.pdf"},
        },
        "required": ["url", "path"],
    },
    DOWNLOAD_ROUTE,
)
