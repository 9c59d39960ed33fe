"""The platform's Pulumi program: its settings, its images, and the order of its objects."""

import base64
import hashlib
import json
import secrets
from pathlib import Path
from typing import Any

import pulumi
from pulumi import dynamic

from claw import documents
from claw.config import read_config
from claw.errors import ClawError
from claw.structuring import structure
from infra import images, platform_objects
from infra.platform_objects import Platform
from infra.provider import Object
from k8s.settings import ClusterSettings

_HERE = Path(__file__).parent
BUILD_CONTEXT = _HERE / ".build"
_MODEL_KEY = "CLAW_MODEL_KEY"


class _TokenProvider(dynamic.ResourceProvider):
    def create(self, props: dict[str, Any]) -> dynamic.CreateResult:
        return dynamic.CreateResult("token", {"value": secrets.token_urlsafe(32)})

    def diff(self, _id: str, _olds: dict[str, Any], _news: dict[str, Any]) -> dynamic.DiffResult:
        return dynamic.DiffResult(changes=False)


class _Token(dynamic.Resource, module="claw", name="Token"):
    value: pulumi.Output[str]

    def __init__(self) -> None:
        super().__init__(
            _TokenProvider(), "token", {"value": None}, pulumi.ResourceOptions(additional_secret_outputs=["value"])
        )


def _encoded(values: dict[str, str]) -> dict[str, str]:
    return {name: base64.b64encode(str(value).encode()).decode() for name, value in values.items()}


def _controller_config(config: pulumi.Config) -> dict[str, Any]:
    """The operator's config.yaml, with what the stack's own settings say on top."""
    file = _HERE / Path(name).expanduser() if (name := config.get("config_file")) else None
    document: dict[str, Any] = (file and documents.read(file)) or {}
    read_config(document, file or Path("config_file"))
    given = {
        "model": {"model_id": config.get("model_id"), "base_url": config.get("base_url")},
        "container": {"registry": config.get("registry")},
        "kubernetes": {"namespace": config.get("namespace"), "apply": config.get("apply")},
    }
    given["model"]["api_key"] = f"${{{_MODEL_KEY}}}" if config.get_secret("model_key") is not None else None
    for section, values in given.items():
        document[section] = (document.get(section) or {}) | {name: value for name, value in values.items() if value}
    document["kubernetes"].pop("context", None)  # the controller is inside the cluster
    read_config(document, Path("the stack's settings"))
    return document


def _built_images(config: pulumi.Config, registry: str) -> list[pulumi.Resource]:
    import pulumi_docker as docker

    images.write_context(context := BUILD_CONTEXT)
    login = docker.RegistryArgs(
        server=registry.partition("/")[0],
        username=config.get("registry_username"),
        password=config.get_secret("registry_password"),
    )
    return [
        docker.Image(
            target,
            image_name=images.image_name(target, registry),
            build=docker.DockerBuildArgs(
                context=str(context),
                dockerfile=str(context / "Dockerfile"),
                target=target,
                args=images.build_arguments(config.get("base_image"), config.get("pulumi_image")),
                platform=config.get("platform") or "linux/amd64",
            ),
            registry=login,
        )
        for target in images.TARGETS
    ]


def _declare(config: pulumi.Config) -> None:
    document = _controller_config(config)
    settings = structure(document["kubernetes"], ClusterSettings, "kubernetes")
    platform = Platform(
        namespace=settings.namespace,
        quota={name: str(value) for name, value in (config.get_object("quota") or {"pods": 256}).items()},
        storage_size=config.get("storage_size") or "20Gi",
        storage_class=config.get("storage_class"),
        controller_memory=config.get("controller_memory") or "4Gi",
        tls_secret=config.get("tls_secret"),
        service_type=config.get("service_type") or "ClusterIP",
        image_pull_secrets=settings.image_pull_secrets,
    )
    context, registry = config.get("context"), document["container"].get("registry")
    built = _built_images(config, registry) if config.get("registry") and config.get_bool("build", True) else []

    token = _Token().value
    # What derives from a secret is a secret to Pulumi, and the token is one.
    files = token.apply(lambda value: _encoded({"token": value, "config.yaml": json.dumps(document)}))
    keys = pulumi.Output.all(config.get_secret_object("secrets") or {}, config.get_secret("model_key") or "", token)
    variables = keys.apply(lambda given: _encoded(given[0] | {_MODEL_KEY: given[1]}))
    both = pulumi.Output.all(files, variables)
    digest = pulumi.Output.unsecret(
        both.apply(lambda data: hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest())
    )

    trials = Object(platform_objects.namespace(platform.namespace), context, wait=True)
    home = Object(platform_objects.namespace(platform.home), context, wait=True, retain=True)
    needed = [
        *built,
        Object(platform_objects.storage(platform), context, wait=True, retain=True, depends_on=[home]),
        *(Object(each, context, depends_on=[trials]) for each in platform_objects.for_trials(platform)),
        *(
            Object(each, context, depends_on=[home])
            for each in platform_objects.for_controller(platform, files, variables)
        ),
    ]
    deployment = platform_objects.controller(platform, images.image_name("controller", registry), digest)
    Object(deployment, context, wait=True, depends_on=needed)
    pulumi.export("namespace", platform.namespace)
    pulumi.export("runs_namespace", platform.home)
    pulumi.export("token", token)


def deploy() -> None:
    try:
        _declare(pulumi.Config())
    except ClawError as error:
        raise pulumi.RunError(str(error)) from None
