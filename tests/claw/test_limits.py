import pkgutil
from pathlib import Path

UNITS = {"": 1, "s": 1, "MB": 2**20, "GB": 2**30}


def test_every_figure_in_the_manual_is_its_constant():
    lines = (Path(__file__).parents[2] / "docs/limits.md").read_text().splitlines()
    rows = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines if line.startswith("|")][2:]
    stated = {}
    for _, _, figure, _, constant in rows:
        number, _, unit = figure.replace(",", "").partition(" ")
        stated[constant] = int(number) * UNITS[unit]
    assert len(stated) == len(rows) > 0
    assert stated == {constant: pkgutil.resolve_name(constant) for constant in stated}
