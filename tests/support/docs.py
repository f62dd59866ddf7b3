"""The manual, for tests that hold it to the product."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text("utf-8")


def example(name):
    """The page's first block of YAML."""
    return re.search(r"```yaml\n(.*?)```", page(name), re.DOTALL)[1]


def examples_in(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
