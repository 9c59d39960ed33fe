"""Reading what was left in the sandbox after the run."""

import json
import re
from difflib import SequenceMatcher
from typing import Any

from ..models.trace import ToolDispatch
from .base import Snapshot


class MultimodalGraderMixin:
    @staticmethod
    def check_file_exists(env_snapshot: Snapshot | None, path: str) -> bool:
        """True for a path with no entry too: Claw-Eval's scores depend on that."""
        if not env_snapshot:
            return False
        return "error" not in env_snapshot.get(f"file:{path}", {})

    @staticmethod
    def get_snapshot_stdout(env_snapshot: Snapshot | None, cmd: str) -> str:
        stdout: str = (env_snapshot or {}).get(f"cmd:{cmd}", {}).get("stdout", "")
        return stdout

    @staticmethod
    def get_snapshot_exit_code(env_snapshot: Snapshot | None, cmd: str) -> int | None:
        code: int | None = (env_snapshot or {}).get(f"cmd:{cmd}", {}).get("exit_code")
        return code

    @staticmethod
    def check_file_format(env_snapshot: Snapshot | None, path: str, expected_mime: str) -> bool:
        found = (env_snapshot or {}).get(f"file:{path}", {}).get("mime_type")
        return found is not None and expected_mime.lower() in found.lower()

    @staticmethod
    def get_ffprobe_metadata(env_snapshot: Snapshot | None, cmd_key: str) -> Any:
        """`cmd_key` begins with cmd:."""
        try:
            return json.loads((env_snapshot or {})[cmd_key]["stdout"])
        except (KeyError, ValueError):
            return None

    @staticmethod
    def compute_text_similarity(reference: str, candidate: str) -> float:
        return SequenceMatcher(None, " ".join(reference.split()), " ".join(candidate.split())).ratio()

    @staticmethod
    def check_tool_usage(dispatches: list[ToolDispatch], tool_name: str, min_calls: int = 1) -> bool:
        return [each.tool_name for each in dispatches if each.response_status < 400].count(tool_name) >= min_calls

    @staticmethod
    def extract_number_from_text(text: str) -> float | None:
        return float(found[0]) if (found := re.search(r"[-+]?\d*\.?\d+", text)) else None
