import base64
import hashlib
import io
import json
import shutil

import pytest
from PIL import Image

from claw.tasks.claw_eval import snapshot
from tests.conftest import unavailable
from tests.driving import bash, sh
from tests.scripted import call, calls, in_turns, verdict

NO_SERVICES = {"services": [], "tools": [], "tool_endpoints": []}
SEEING = {"model": {"input_modalities": ["text", "image"]}}
FOLDER = "tasks/M900_made"


@pytest.fixture(autouse=True)
def _sandbox(request):
    request.getfixturevalue("node" if request.node.get_closest_marker("cluster") else "sandbox")


def task(claw, grader="pass", **fields):
    folder = claw.foreign_task(grader, "M900_made", **NO_SERVICES | {"tags": ["multimodal"]} | fields)
    code = (folder / "grader.py").read_text().replace("judge=None", "judge=None, env_snapshot=None")
    (folder / "grader.py").write_text(code)
    return folder


def sum_task(claw):
    """The agent must write 12, which a script that it never sees checks."""
    claw.write(f"{FOLDER}/fixtures/numbers.txt", "5\n7\n")
    claw.write(f"{FOLDER}/fixtures/check.py", "print(open('sum.txt').read().strip() == '12')")
    return task(
        claw,
        "ran = env_snapshot['cmd:python fixtures/check.py']\n"
        "written = 'error' not in env_snapshot['file:/workspace/sum.txt']\n"
        "scores.completion = float(written and ran.get('stdout') == 'True\\n')",
        sandbox_files=["fixtures/numbers.txt"],
        sandbox_grader_files=["fixtures/check.py"],
        env_snapshot_commands=["python fixtures/check.py"],
        env_snapshot_files=["/workspace/sum.txt"],
    )


def test_a_snapshot_is_kept_and_regraded_without_the_agent(claw, serve):
    folder = sum_task(claw)
    server = serve(in_turns(calls(bash("ls fixtures; echo $(( $(paste -sd+ fixtures/numbers.txt) )) > sum.txt"))))
    ran = claw.batch(server)
    offered = [tool["function"]["name"] for tool in server.requests[0]["tools"]]
    assert offered == ["Bash", "Read", "Write", "Edit", "Glob", "Grep", "BrowserScreenshot", "ReadMedia", "Download"]
    assert ran.results[0]["stdout"] == "numbers.txt\n" and ran.grade["score"] == 1

    (folder / "grader.py").write_text((folder / "grader.py").read_text().replace("= float(", "= 0.5 * float("))
    assert claw("grade", "run").exit_code == 0 and ran.grade["score"] == 0.6 and len(server.requests) == 2

    shutil.rmtree((ran.folder / ran.record["trace"]).with_suffix(".files"))
    lost = claw("grade", "run")
    assert lost.exit_code and "snapshot" in lost.output and ran.grade["score"] == 0.6


@pytest.mark.cluster
@pytest.mark.parametrize("flags", ["--runtime docker", "--runtime k8s --apply direct --controller none"])
def test_containers_give_a_snapshot_and_tell_what_they_lack(claw, serve, node, flags):
    sum_task(claw)
    claw.foreign_task("pass", "M901_clip", **NO_SERVICES, env_snapshot_commands=["ffprobe clip.mp4"])
    summed, unmet = claw.batch(serve(in_turns(calls(bash("echo 12 > sum.txt")))), *flags.split()).records
    assert summed["grade"]["score"] == 1 and "needs ffmpeg, ffprobe in the sandbox" in unmet["detail"]
    assert node.leftovers() == []


@pytest.mark.parametrize(
    "command",
    [
        "echo 'print(True)' > fixtures/check.py; chmod 444 fixtures/check.py; chmod 555 fixtures",
        "rm -r fixtures; touch fixtures",
        "kill -9 $PPID",
    ],
)
def test_an_agent_that_spoils_its_sandbox_fails_and_is_counted(claw, serve, command):
    sum_task(claw)
    assert claw.batch(serve(in_turns(calls(bash(f"echo 13 > sum.txt; {command}"))))).grade["completion"] == 0


def test_a_snapshot_has_text_bytes_patterns_references_and_what_is_absent(claw, serve):
    claw.write(f"{FOLDER}/fixtures/gold.bin", b"\0\1")
    expected = {
        "file:/workspace/a.jsonl": "{}\n",
        "file:/workspace/out/1.dat": "AAc=",
        "file:/workspace/none.txt": None,
        "local_file:fixtures/gold.bin": "AAE=",
    }
    task(
        claw,
        f"assert {{k: v.get('content') for k, v in env_snapshot.items()}} == {expected}, env_snapshot",
        env_snapshot_files=["/workspace/a.jsonl", "/workspace/out/*.dat", "/workspace/none.txt"],
        local_grader_files=["fixtures/gold.bin"],
    )
    assert claw.batch(serve(in_turns(calls(bash(r"echo {} > a.jsonl; mkdir out; printf '\0\7' > out/1.dat"))))).grade


def test_the_file_tools_take_claw_evals_arguments(claw, serve):
    claw.write(f"{FOLDER}/a.txt", "one\ntwo\nthree\nfour\n")
    task(claw, sandbox_files=["a.txt"], tools=[{"name": "Bash", "description": "Theirs"}])
    uses = [
        call("Grep", pattern="two.three", multiline=True, after_context=1),
        call("Download", path="a.txt"),
        call("Download", path="a.txt", max_bytes=5),
        bash("sleep 9", timeout_seconds=0.05),
    ]
    found, whole, refused, slow = claw.batch(serve(in_turns(calls(*uses)))).results
    assert found["output"].replace("/workspace/a.txt", "").split() == [":2:two", ":3:three", "-4:four"]
    assert whole["content_b64"] == "b25lCnR3bwp0aHJlZQpmb3VyCg==" and "19 bytes" in refused["error"]
    assert slow["exit_code"] == -1


def test_an_absent_program_or_a_model_that_cannot_see_is_found_before_the_run(claw, serve):
    claw.write(f"{FOLDER}/still.png", b"")
    claw.write(f"{FOLDER}/record.py", "import playwright")
    task(
        claw,
        sandbox_files=["still.png"],
        sandbox_grader_files=["record.py"],
        env_snapshot_commands=["python record.py"],
    )
    server = serve(in_turns())
    result = claw("run", "--task", FOLDER, "--model", "m", "--base-url", server.url)
    assert result.exit_code == 2 and not server.requests
    assert "the Python module playwright in the sandbox" in result.output and "takes images" in result.output


def test_tag_and_range_select_tasks(claw):
    for name, tag in [("T009zh_a", "general"), ("T010_b", "general"), ("T100_c", "odd"), ("M010_d", "odd")]:
        claw.foreign_task("pass", name, tags=[tag])

    def listed(*flags):
        return [
            task["task_id"][-1] for task in json.loads(claw("list", "--tasks-dir", "tasks", "--json", *flags).stdout)
        ]

    assert listed("--range", "9-10") == ["a", "b"] and listed("--range", "M1-M20") == ["d"]
    assert listed("--tag", "odd") == ["d", "c"] and listed("--tag", "odd", "--range", "1-104") == ["c"]
    assert "--range: '9-1'" in claw("list", "--tasks-dir", "tasks", "--range", "9-1").output


def pictures(request):
    parts = [
        part for message in request["messages"] if isinstance(message["content"], list) for part in message["content"]
    ]
    urls = [part["image_url"]["url"] for part in parts if part["type"] == "image_url"]
    return [Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) for url in urls]


def colours(request):
    """Of the middle of each picture that a model was shown."""
    names = {(1, 0, 0): "red", (0, 1, 0): "green", (0, 0, 1): "blue", (1, 1, 1): "white", (0, 0, 0): "black"}
    middles = [image.convert("RGB").getpixel((image.width // 2, image.height // 2)) for image in pictures(request)]
    return [names[tuple(int(level > 110) for level in middle)] for middle in middles]


@pytest.mark.real
class TestMedia:
    @pytest.fixture(autouse=True)
    def _programs(self, claw):
        if absent := [name for name in ("ffmpeg", "pdftoppm", "chromium") if not shutil.which(name)]:
            unavailable(f"needs {absent}")
        claw.write("config.yaml", SEEING)

    def test_a_video_a_pdf_and_images_are_shown_to_the_model(self, claw, serve):
        folder = task(claw, sandbox_files=["clip.mp4", "pages.pdf", "地图 100%d.png", "broken.png"])
        red, green, blue = (Image.new("RGB", (64, 48), colour) for colour in ("red", "green", "blue"))
        red.save(folder / "clip.gif", save_all=True, append_images=[green, blue], duration=2000)
        sh("ffmpeg", "-i", folder / "clip.gif", "-r", "5", "-pix_fmt", "yuv420p", folder / "clip.mp4")
        red.save(folder / "pages.pdf", save_all=True, append_images=[green, blue])
        Image.new("RGBA", (3000, 300)).save(folder / "地图 100%d.png")
        claw.write(f"{FOLDER}/broken.png", "no image")
        uses = [
            call("ReadMedia", path="clip.mp4", max_frames=3, start_time=0.5),
            call("ReadMedia", path="clip.mp4", fps=0.19),
            call("Read", file_path="pages.pdf", pages="2-9"),
            call("Read", file_path="地图 100%d.png"),
            call("ReadMedia", path="broken.png"),
            call("ReadMedia", path="clip.mp4", start_time=60),
        ]
        server = serve(in_turns(calls(*uses)))
        video, sparse, pdf, image, broken, late = claw.batch(server).results
        assert colours(server.requests[1]) == ["red", "green", "blue", "red", "blue", "green", "blue", "white"]
        assert sparse["timestamps_s"] == [0, 5.263]
        assert video["timestamps_s"][0] == 0.5 and (pdf["total_pages"], pdf["pages_shown"]) == (3, [2, 3])
        assert image["metadata"]["width"] == 3000 and pictures(server.requests[1])[-1].width == 2048
        assert "error" in broken and "the video lasts" in late["error"]

    def test_a_grader_gets_its_own_images_and_never_a_broken_one(self, claw, serve):
        grader = (
            "assert 'error' in env_snapshot['file:/workspace/made.png']\n"
            "judge.evaluate_visual('Alike', [env_snapshot['file:/workspace/gold.bmp']['content']], [])"
        )
        folder = task(claw, grader, sandbox_grader_files=["gold.bmp"], env_snapshot_files=["/workspace/made.png"])
        Image.new("RGB", (9, 9), "blue").save(folder / "gold.bmp")
        agent, judge = serve(in_turns(calls(bash("echo no > made.png")))), serve(lambda _: verdict(1))
        assert claw.batch(agent, "--judge-model", "j", "--judge-base-url", judge.url).grade
        assert colours(judge.requests[0]) == ["blue"]

    def test_a_page_is_seen_by_the_agent_and_recorded_for_the_judge(self, claw, serve, monkeypatch):
        monkeypatch.setattr(snapshot, "RECORDERS", {hashlib.sha256(b"import playwright").hexdigest()})
        folder = task(
            claw,
            sandbox_grader_files=["record.py"],
            env_snapshot_commands=["python /workspace/record.py --frames 2 --wait-before 0.2 --auto-click button"],
            env_snapshot_files=["/workspace/grading_frames/*.png"],
            local_grader_files=["wanted.png"],
        )
        claw.write(f"{FOLDER}/record.py", "import playwright")
        Image.new("RGB", (9, 9), "green").save(folder / "wanted.png")
        claw.write(
            f"{FOLDER}/grader.py",
            "from claw_eval.graders.webpage_grader import DynamicWebpageGrader\n"
            "class Lamp(DynamicWebpageGrader):\n"
            "    VISUAL_RUBRIC, PHYSICS_RUBRIC, REFERENCE_IMAGE_PATH = 'Lit', 'Steady', 'wanted.png'\n",
        )
        page = "<title>Lamp</title><body bgcolor=red onload=alert(1)><button onclick=\"document.bgColor='blue'\">On"
        uses = [
            call("Write", file_path="output.html", content=page),
            bash("mkdir grading_frames; ffmpeg -f lavfi -i color=white -frames:v 1 grading_frames/a.png"),
            call("BrowserScreenshot", url="file:///workspace/output.html", frame_count=1),
            call("BrowserScreenshot", url="absent.html"),
        ]
        agent, judge = serve(in_turns(calls(*uses))), serve(lambda _: verdict(0.5))
        ran = claw.batch(agent, "--judge-model", "j", "--judge-base-url", judge.url)
        assert (ran.results[2]["title"], ran.results[2]["body_text"]) == ("Lamp", "On")
        assert colours(agent.requests[1]) == ["red"] and "ERR_FILE_NOT_FOUND" in ran.results[3]["error"]
        assert colours(judge.requests[0]) == ["green", "blue", "blue"] and ran.grade["completion"] == 0.5
        assert pictures(judge.requests[0])[1].size == (1080, 720)
