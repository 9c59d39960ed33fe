"""Reading what was left in the sandbox after the run."""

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
