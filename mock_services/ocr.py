from posixpath import basename
from typing import Annotated

from mock_services.kernel import Context, Record, Service

service = Service("ocr", "The text of scans and photographs, recognized in advance.")

scans = service.table("scans", {"text": str}, key="name", noun="Scan")


@service.tool("/extract")
def extract_text(ctx: Context, image_path: Annotated[str, "The path or the name of the image"] = "") -> Record:
    """Read the text in an image. A path that names no known image gives the text of them all."""
    named = ctx.find(scans, image_path) or ctx.find(scans, basename(image_path))
    chosen = [named] if named else ctx.all(scans)
    parts = [
        (f"--- Document {number}: {scan['name']} ---\n" if len(chosen) > 1 else "") + (scan.get("text") or "")
        for number, scan in enumerate(chosen, 1)
    ]
    return {"text": "\n\n".join(parts), "confidence": 0.95, "language": "mixed"}
