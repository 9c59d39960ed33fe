"""Running the two generating commands on a small world, and reading what they leave."""

from pathlib import Path

from claw import documents

EXAMPLES = Path(__file__).parents[2] / "examples"
PERSONA = EXAMPLES / "personas/ruth-veterinary-practice.yaml"


def build(claw, *flags):
    return claw("build-persona", "--persona", PERSONA, "--days", 20, "--output", "world", "--json", *flags)


def generate(claw, *flags):
    return claw("gen-eval", "--json", "--env", "world", *flags)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def table(world, name):
    file = Path(world, "tables", f"{name}.json.gz")
    return documents.read(file) if file.exists() else []
