from mock_services.families.editing import editable
from mock_services.kernel import Service

service = Service("phone_contacts", "The phone's Contacts app.")

contacts = service.table(
    "contacts",
    dict.fromkeys(("name", "phone", "email", "company", "title", "address", "group", "note"), str) | {"starred": bool},
    key="contact_id",
    noun="Contact",
    first_id="GCON-801",
)
editable(service, contacts, "contact", required=["name"], defaults={"starred": False})
