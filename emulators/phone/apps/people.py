"""Who is behind a number."""

from collections.abc import Callable

from emulators.phone.ui.context import Ui
from emulators.phone.ui.lists import text
from mock_services.kernel.addresses import dialled


def caller_names(ui: Ui) -> Callable[[str], str]:
    """Gives the name of a number's contact, or else the number."""
    names = {dialled(each.get("phone")): text(each, "name") for each in ui.rows("contacts.contacts")}
    return lambda number: (number and names.get(dialled(number))) or number
