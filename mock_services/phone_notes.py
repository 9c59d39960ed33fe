from mock_services.families.editing import editable
from mock_services.kernel import Instant, Service

service = Service("phone_notes", "The phone's Notes app. `checked` holds the items of `checklist` that are ticked.")

notes = service.table(
    "notes",
    {
        "title": str,
        "content": str,
        "checklist": list[str],
        "checked": list[str],
        "created_at": Instant,
        "updated_at": Instant,
    },
    key="note_id",
    noun="Note",
    first_id="FNOT-201",
    stamps=("created_at", "updated_at"),
    appears="created_at",
)
editable(service, notes, "note", required=["title"], defaults={"content": ""})
