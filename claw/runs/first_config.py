"""Writing a first config.yaml."""

import os
from pathlib import Path

import yaml

from claw.config import Config
from claw.errors import InputError
from claw.runs import endpoints
from claw.runs.options import RunOptions
from mock_services.kernel import given


def write_first_config(file: Path, options: RunOptions) -> None:
    """With the options' model, endpoint and key, but no key from the environment. Only its user can read it."""
    endpoints.models(options, Config())
    model = given(model_id=options.models[0], base_url=options.base_url, api_key=options.api_key)
    try:
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="utf-8") as opened:
            yaml.safe_dump({"model": model}, opened, sort_keys=False, allow_unicode=True)
    except FileExistsError:
        raise InputError(f"{file}: exists, and is left as it is; edit it, or go on without saving") from None
    except OSError as error:
        raise InputError(f"{file}: cannot be written: {error.strerror}") from None
