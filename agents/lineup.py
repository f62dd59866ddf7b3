"""Which model plays which role, how those models are served, and the seats that they fill.

Light to import: AutoGen, numpy and the model hub load only once a model is really used.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

from tablewright.agents.gateway.endpoint import Endpoint, check_base_url, remote_endpoint
from tablewright.agents.gateway.errors import GatewayError as LineupError
from tablewright.agents.gateway.names import SERVICES, ModelName, parse_model_name
from tablewright.agents.llm.profile import COMPACT, FULL, PROMPTS_VERSION, Profile
from tablewright.agents.seat import Seat
from tablewright.referee.protocol import Request, Role, TableSettings

if TYPE_CHECKING:
    from tablewright.agents.gateway.client import ModelClient

__all__ = ["PROMPTS_VERSION", "Endpoints", "Lineup", "LineupError", "Seating", "serve"]

_ROLES: tuple[Role, ...] = ("dm", "player", "monster")


class Lineup(BaseModel):
    """The model for each role. It holds no key. A bad name or URL raises `LineupError`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    dm: str
    player: str
    monster: str
    base_url: str | None = None
    choice: Literal["menu", "open"] | None = None  # None: menu for local models, open otherwise.

    @model_validator(mode="after")
    def _check(self) -> Self:
        services = self._services()
        if self.base_url is not None:
            check_base_url(self.base_url)
            if not services:
                raise LineupError(
                    "--base-url is given, but no role uses it. Add --model openai:NAME"
                )
            if len(services) > 1 and "openai" not in services:
                raise LineupError(
                    "--base-url could be for anthropic: or for ollama:. "
                    "Name the model that it serves as openai:NAME"
                )
        return self

    def base_url_for(self, provider: str) -> str | None:
        """`base_url` is for `openai:` models, or else for the lineup's only service."""
        return self.base_url if provider == "openai" or len(self._services()) == 1 else None

    def model_for(self, role: Role) -> str:
        return {"dm": self.dm, "player": self.player, "monster": self.monster}[role]

    def uses_model(self, role: Role) -> bool:
        return not self._name(role).is_baseline

    def choice_for(self, role: Role) -> Literal["menu", "open"]:
        if not self.uses_model(role):
            return "menu"
        return self.choice or ("menu" if self._name(role).provider == "local" else "open")

    def profile_for(self, role: Role) -> Profile:
        return COMPACT if self._name(role).provider == "local" else FULL

    def table_settings(self, max_steps: int) -> TableSettings:
        return TableSettings(
            max_steps=max_steps,
            menu_roles=tuple(role for role in _ROLES if self.choice_for(role) == "menu"),
            history_lines={
                role: self.profile_for(role).history_lines[role]
                for role in _ROLES
                if self.uses_model(role)
            },
        )

    def _services(self) -> set[str]:
        return {self._name(role).provider for role in _ROLES} & SERVICES.keys()

    def _name(self, role: Role) -> ModelName:
        return parse_model_name(self.model_for(role))


@dataclass(frozen=True, slots=True)
class Endpoints:
    """Where each model name is served. It holds keys: send it to workers, never store it."""

    by_model: dict[str, Endpoint] = field(default_factory=dict)
    versions: dict[str, str] = field(default_factory=dict)  # A file's hash, or what a server says.


@contextmanager
def serve(lineup: Lineup, *, tables: int, notify: Callable[[str], None]) -> Iterator[Endpoints]:
    """Keep the lineup's models ready, each checked by one tiny call, until the block ends."""
    names = {lineup.model_for(role) for role in _ROLES if lineup.uses_model(role)}
    if not names:
        yield Endpoints()
        return

    from tablewright.agents.gateway.client import check_endpoint

    parsed = {name: parse_model_name(name) for name in sorted(names)}
    endpoints = Endpoints()
    # Remote models first: a wrong key should not wait for a download.
    for name, (provider, _) in parsed.items():
        if provider in SERVICES:
            endpoints.by_model[name] = remote_endpoint(name, lineup.base_url_for(provider))
            endpoints.versions[name] = check_endpoint(endpoints.by_model[name])
    with ExitStack() as servers:
        for name, (provider, model) in parsed.items():
            if provider == "local":
                from tablewright.agents.gateway.embedded import embedded_server
                from tablewright.agents.gateway.weights import file_version, gguf_file

                file = gguf_file(model, notify)
                endpoints.by_model[name] = servers.enter_context(
                    embedded_server(name, file, tables=tables, long_prompts=lineup.choice == "open")
                )
                check_endpoint(endpoints.by_model[name])
                endpoints.versions[name] = file_version(file)
        yield endpoints


class Seating:
    """Fills the seats of one process's tables. Use and close it within one event loop."""

    def __init__(self, lineup: Lineup, endpoints: Endpoints) -> None:
        self._lineup = lineup
        self._endpoints = endpoints
        self._clients: dict[str, ModelClient] = {}

    def seats_for_table(self) -> Callable[[Request], Seat]:
        """The function that finds a request's seat. The DM and each character get one agent."""
        baselines = {
            role: _baseline(self._lineup.model_for(role))
            for role in _ROLES
            if not self._lineup.uses_model(role)
        }
        agents: dict[str, Seat] = {}

        def seat_for(request: Request) -> Seat:
            if request.role in baselines:
                return baselines[request.role]
            if request.seat not in agents:
                from tablewright.agents.llm.agent import ModelSeat

                agents[request.seat] = ModelSeat(
                    request.seat, self._client_for, self._lineup.profile_for
                )
            return agents[request.seat]

        return seat_for

    async def close(self) -> None:
        while self._clients:
            await self._clients.popitem()[1].close()

    def _client_for(self, role: Role) -> ModelClient:
        name = self._lineup.model_for(role)
        if name not in self._clients:
            from tablewright.agents.gateway.client import ModelClient

            self._clients[name] = ModelClient(self._endpoints.by_model[name])
        return self._clients[name]


def _baseline(name: str) -> Seat:
    from tablewright.agents.random_seat import RandomSeat
    from tablewright.agents.scripted import ScriptedSeat

    return ScriptedSeat() if name == "scripted" else RandomSeat()
