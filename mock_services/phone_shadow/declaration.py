from mock_services.kernel import Service, Table

service = Service(
    "phone_shadow",
    "The phone's apps as plain tools, for imported Claw-Anything tasks. They work on the tables that the screens show.",
)


def borrowed(table: Table) -> Table:
    service.tables[table.name] = table
    return table
