from posixpath import basename
from typing import Annotated

from mock_services.kernel import Context, Record, Service

service = Service("caption", "Descriptions of pictures, written in advance.")

captions = service.table("captions", {"caption": str}, key="name", noun="Caption")


@service.tool("/describe")
def describe_image(ctx: Context, image_path: Annotated[str, "The path or the name of the image"] = "") -> Record:
    """Say what a picture shows. A path that names no known picture stands for the first one."""
    named = ctx.find(captions, image_path) or ctx.find(captions, basename(image_path))
    chosen = named or next(iter(ctx.all(captions)), {})
    return {"caption": chosen.get("caption") or "", "confidence": 0.92}
