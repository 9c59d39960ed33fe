from typing import Annotated

from mock_services.kernel import Context, Record, Refusal, Selection, Service

service = Service("phone_settings", "The phone's settings, each with a `current_value`. It has no screens.")

settings = service.table(
    "settings",
    dict.fromkeys(("display_name", "category", "value_type", "description"), str),
    key="setting_key",
    noun="Setting",
    first_id="setting_1",
)

SettingKey = Annotated[str, "The key from a listing"]


def _typed(value: str | bool | int, kind: object) -> str | bool | int:
    try:
        if kind == "boolean":
            return {"true": True, "on": True, "false": False, "off": False}[str(value).lower()]
        return int(str(value)) if kind == "integer" else value
    except (KeyError, ValueError):
        raise Refusal(f"The value must be of the type {kind}") from None


@service.tool("/list", name="list")
def list_settings(ctx: Context, category: Annotated[str | None, "Only those under this heading"] = None) -> Record:
    """List the settings and their values."""
    return Selection(ctx, settings).label(category, "category").page("settings")


@service.tool("/get")
def get(ctx: Context, setting_key: SettingKey) -> Record:
    """Read one setting."""
    return ctx.get(settings, setting_key)


@service.tool("/update", writes="updated_settings")
def update(ctx: Context, setting_key: SettingKey, value: Annotated[str | bool | int, "Its new value"]) -> Record:
    """Change a setting."""
    typed = _typed(value, ctx.get(settings, setting_key).get("value_type"))
    return {"status": "updated", "setting": ctx.update(settings, setting_key, {"current_value": typed})}
