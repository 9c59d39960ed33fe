import json
import shutil
import subprocess
import sys

from infra import images

# In a process of its own, because Pulumi's mocks are global.
PROGRAM = """
import json, pulumi
declared = []
class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args):
        declared.append({"type": args.typ, "inputs": args.inputs})
        return args.name, args.inputs | {"value": "token"}
    def call(self, args):
        return {}
pulumi.runtime.set_mocks(Mocks(), project="claw-anything", preview=False)
pulumi.runtime.set_all_config({f"claw-anything:{name}": value for name, value in json.loads(input()).items()})
from infra import deployment
deployment.BUILD_CONTEXT = __import__("pathlib").Path("context")
pulumi.runtime.test(deployment.deploy)()
print(json.dumps(declared))
"""


def declared(folder, **config):
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], input=json.dumps(config), capture_output=True, text=True, cwd=folder
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_with_a_registry_each_image_is_built_and_pushed_before_the_controller_uses_it(tmp_path):
    resources = declared(tmp_path, registry="registry.example/lab")
    built = {
        each["inputs"]["build"]["target"]: each["inputs"]
        for each in resources
        if each["type"] == "docker:index/image:Image"
    }
    assert {target: each["imageName"] for target, each in built.items()} == {
        target: images.image_name(target, "registry.example/lab") for target in images.TARGETS
    }
    assert not any(each.get("skipPush") for each in built.values())
    assert (tmp_path / built["sandbox"]["build"]["dockerfile"]).is_file()
    deployment = resources[-1]["inputs"]["manifest"]
    assert deployment["spec"]["template"]["spec"]["containers"][0]["image"] == built["controller"]["imageName"]


def test_the_context_that_pulumi_leaves_in_infra_is_no_part_of_an_image(tmp_path, monkeypatch):
    for name in ("infra/provider.py", "infra/.build/controller/infra/provider.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    shutil.copy(images._ROOT / "requirements.lock", tmp_path)
    monkeypatch.setattr(images, "_ROOT", tmp_path)
    name = images.image_name("controller", None)
    shutil.rmtree(tmp_path / "infra/.build")
    assert images.image_name("controller", None) == name


def test_without_a_registry_nothing_is_built(tmp_path):
    assert not [each for each in declared(tmp_path) if each["type"].startswith("docker")]


def test_a_trials_images_hold_no_task_and_only_the_packages_that_they_need(tmp_path):
    images.write_context(tmp_path)
    held = [
        path.relative_to(tmp_path) for target in ("sandbox", "services") for path in (tmp_path / target).rglob("*.*")
    ]
    assert held and all(not {"benchmark", "tasks", "runs"} & set(path.parts) for path in held)
    assert all(path.suffix == ".py" or "browser" in path.parts for path in held)
    lock = (tmp_path / "services.lock").read_text()
    assert "\npydantic-core==" in lock and "\nopenai==" not in lock
