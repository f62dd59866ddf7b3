"""The prompt files: the built-in ones, with a user's own in place of any of them."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from jinja2 import ChoiceLoader, DictLoader, PackageLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from tablewright.agents.gateway.errors import GatewayError
from tablewright.agents.llm import compact, compact_story
from tablewright.agents.llm.asks import worth_telling
from tablewright.agents.llm.sections import disarmed

MAX_FILE_BYTES = 100_000
Templates = ImmutableSandboxedEnvironment
_FULL = "full/"
_BRIEFS = ("exchange", "goal", "outcome", "riddles", "scene", "speaker", "suggestions")


def templates_with(own: Mapping[str, str]) -> Templates:
    """A prompt file can come with someone else's experiment, so it runs in a sandbox."""
    # Names and speech are only ever values in a template, and a prompt is not HTML.
    templates = Templates(
        loader=ChoiceLoader(
            [
                DictLoader({_FULL + name: text for name, text in own.items()}),
                PackageLoader("tablewright.agents.llm", "prompts"),
            ]
        ),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    templates.filters.update(
        # Speech with a line break in it could otherwise pass for a line of the referee's.
        one_line=lambda text: " ".join(text.split()),
        bare_name=lambda entry: entry.partition(" (")[0],
        as_json=as_json,
        disarmed=disarmed,
        worth_telling=worth_telling,
        highlights=compact.highlights,
        melee_weapon=compact.melee_weapon,
        nearest_enemy=compact.nearest_enemy,
        news=compact.news,
        plainly=compact.plainly,
        rescue=compact.rescue,
        strongest_spell=compact.strongest_spell,
    )
    # Functions alone: through a module, a template could reach whatever that imports.
    templates.globals["brief"] = {name: getattr(compact_story, name) for name in _BRIEFS}
    return templates


def as_json(call: BaseModel, *, named: bool = True) -> str:
    """As a model would have written the call."""
    name = {"do": vars(call)["do"]} if named else {}
    given = call.model_dump(mode="json", exclude_defaults=True, exclude={"found"})
    return json.dumps(name | given, ensure_ascii=False, separators=(",", ":"))


def built_in_files() -> dict[str, str]:
    """Those of the full profile, which a user may replace."""
    folder = Path(str(files("tablewright.agents.llm") / "prompts" / _FULL))
    found = sorted(folder.rglob("*.jinja"))
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in found}


def read_prompt_files(folder: Path) -> dict[str, str]:
    found = sorted(file for file in folder.rglob("*.jinja") if not file.name.startswith("."))
    if not found:
        raise GatewayError(f"{folder} holds no .jinja file. `tablewright prompts` writes a set.")
    known, own = built_in_files(), {}
    for file in found:
        name = file.relative_to(folder).as_posix()
        if name not in known:
            raise GatewayError(f"{file} replaces no prompt file. They are: {', '.join(known)}.")
        own[name] = _read(file)
    return own


def hash_of(own: Mapping[str, str]) -> str:
    """Of all the full profile's files, as a run uses them."""
    whole = json.dumps(built_in_files() | dict(own), sort_keys=True)
    return "sha256:" + hashlib.sha256(whole.encode()).hexdigest()


def _read(file: Path) -> str:
    try:
        with file.open(encoding="utf-8-sig") as stream:
            text = stream.read(MAX_FILE_BYTES + 1)  # A pipe has no size to ask for.
        if max(len(text), file.stat().st_size) > MAX_FILE_BYTES:
            raise GatewayError(f"{file} is over the limit of {MAX_FILE_BYTES:,} bytes. Shorten it.")
        templates_with({}).from_string(text)
    except OSError as error:
        raise GatewayError(f"Cannot read {file}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise GatewayError(f"{file} is not UTF-8. Save it in that encoding.") from error
    except TemplateSyntaxError as error:
        raise GatewayError(f"{file}, line {error.lineno}: {error.message}") from error
    except RecursionError as error:
        raise GatewayError(f"{file} is nested too deeply.") from error
    return text
