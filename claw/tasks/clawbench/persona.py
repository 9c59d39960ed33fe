"""The invented person for whom the agent acts. Tasks know the name and the files' names; the details are ours."""

import io
from typing import Any

import orjson

NAME = "Alex Green"
TIMEZONE = "America/Toronto"

_JOBS = [
    ("Senior Software Engineer", "Larchmere Systems", "2021-03", "present", "Leads five people on a billing platform."),
    ("Software Engineer", "Quayside Analytics", "2017-06", "2021-02", "Built data pipelines and customer dashboards."),
]
_DEGREES = [
    ("MSc, Computer Science", "University of Toronto", 2017),
    ("BSc, Mathematics", "University of Waterloo", 2015),
]
_DETAILS: dict[str, Any] = {
    "identity": {"legal_name": NAME, "date_of_birth": "1992-08-14", "pronouns": "they/them", "nationality": "Canadian"},
    "address": {
        "street": "100 Queen Street West",
        "city": "Toronto",
        "province": "Ontario",
        "postal_code": "M5H 2N2",
        "country": "Canada",
    },
    "education": [dict(zip(("degree", "institution", "year"), each, strict=True)) for each in _DEGREES],
    "work_experience": [
        dict(zip(("title", "company", "start", "end", "summary"), each, strict=True)) for each in _JOBS
    ],
    "skills": ["Python", "TypeScript", "PostgreSQL", "Kubernetes", "English", "French"],
    "government_ids": {"passport": "ZZ000000", "drivers_licence": "G0000-00000-00000"},
    "financial": {
        "annual_income_cad": 128_000,
        "credit_cards": [
            {"network": "Visa", "holder": NAME, "number": "4111111111111111", "expiry": "11/31", "cvv": "123"}
        ],
    },
    "insurance": {"provider": "Northmoor Mutual", "policy_number": "NM-0000000"},
    "vehicle": {"make": "Toyota", "model": "Corolla", "year": 2020, "colour": "grey", "odometer_km": 54_000},
    "pet": {
        "name": "Juniper",
        "species": "dog",
        "breed": "Beagle",
        "age_years": 4,
        "weight_kg": 11,
        "vaccinated": True,
    },
    "medical": {"allergies": ["penicillin"], "conditions": [], "blood_type": "A+"},
    "preferences": {"diet": "no restrictions", "seat": "aisle", "language": "English", "currency": "CAD"},
    "professional_summary": "A software engineer who has built data and payment products since 2017.",
}
CARD_NUMBER: str = _DETAILS["financial"]["credit_cards"][0]["number"]


def _resume(email: str) -> bytes:
    from pypdf import PdfWriter
    from pypdf.generic import ContentStream, DictionaryObject, NameObject

    def named(**entries: Any) -> DictionaryObject:
        return DictionaryObject({NameObject(f"/{key}"): each for key, each in entries.items()})

    lines = [
        (20, NAME),
        (11, f"Toronto, Ontario | {email}"),
        (11, _DETAILS["professional_summary"]),
        (14, "Experience"),
    ]
    for title, company, start, end, summary in _JOBS:
        lines += [(11, f"{title}, {company}, {start} to {end}"), (10, summary)]
    lines += [(14, "Education"), *((11, ", ".join(map(str, each))) for each in _DEGREES)]
    lines += [(14, "Skills"), (11, ", ".join(_DETAILS["skills"]))]
    shown = "".join(f"/F {size} Tf 0 -{size * 2} Td <{text.encode().hex()}> Tj\n" for size, text in lines)
    (content := ContentStream(None, None)).set_data(f"BT 72 760 Td\n{shown}ET".encode())
    page = (writer := PdfWriter()).add_blank_page(612, 792)
    font = named(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page[NameObject("/Resources")] = named(Font=named(F=font))
    page.replace_contents(content)
    writer.write(written := io.BytesIO())
    return written.getvalue()


def files(email: str, password: str, login_url: str) -> dict[str, bytes]:
    account = {"email": email, "password": password, "login_url": login_url, "provider": "Postwing"}
    details = _DETAILS | {"contact": {"email": email, "phone": "+1 416 555 0142"}}
    return {
        "alex_green_personal_info.json": orjson.dumps(details, option=orjson.OPT_INDENT_2),
        "email_credentials.json": orjson.dumps(account, option=orjson.OPT_INDENT_2),
        "alex_green_resume.pdf": _resume(email),
    }
