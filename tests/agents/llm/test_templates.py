"""The prompt files as a whole."""

import hashlib
from importlib.resources import files
from pathlib import Path

import pytest
from jinja2 import TemplateError

from tablewright.agents.llm.profile import PROMPTS_VERSION
from tablewright.agents.llm.templates import templates_with


def test_the_version_is_raised_whenever_a_prompt_file_changes():
    agents = Path(str(files("tablewright.agents")))
    found = [*sorted(agents.glob("llm/prompts/**/*.jinja")), agents / "rule_cards/cards.yaml"]
    whole = "".join(file.read_text("utf-8") for file in found)
    assert (PROMPTS_VERSION, hashlib.sha256(whole.encode()).hexdigest()[:12]) == (6, "804ef44d1bd1")


@pytest.mark.parametrize("path", ["brief.re.enum.sys", "brief.goal.__globals__.re"])
def test_a_users_file_can_reach_no_module(path):
    templates = templates_with({"system.jinja": f"{{{{ {path} }}}}"})
    with pytest.raises(TemplateError):
        templates.get_template("full/system.jinja").render()
