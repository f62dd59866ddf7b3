"""A table: the referee's side of one game. It asks, rules on proposals and keeps the rows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from tablewright.referee.asks import Ask
from tablewright.referee.director import Director, OneFight
from tablewright.referee.forks import Turning
from tablewright.referee.generation import tables_digest
from tablewright.referee.protocol import (
    CallCheck,
    Note,
    Outcome,
    Proposal,
    Query,
    Rejection,
    Request,
    Ruling,
    SureRuling,
    TableSettings,
)
from tablewright.referee.refusal import RefusalError, match, spelling
from tablewright.referee.rows import ProposalRow, Rows, hash_state
from tablewright.referee.rulebook import content_digest
from tablewright.referee.rules import stats
from tablewright.referee.scenario import Scenario
from tablewright.referee.seats.attendant import Attendant
from tablewright.referee.seats.keywords import Search
from tablewright.referee.seats.requests import make_request
from tablewright.referee.state import Creature
from tablewright.referee.story.schema import Playable
from tablewright.referee.story.storyteller import Storyteller

# The number is raised whenever a change of code could lead the same proposals to other events, or
# to refusals with other codes: `verify` compares both.
RULES_VERSION = f"2-{content_digest()}-{tables_digest()}"
_TAKE_INTENTS = ("spotlight", "vote", "creation")
_ACCEPTED = Ruling(accepted=True)


def _director_of(scenario: Playable, seed: int) -> Director:
    return (
        OneFight(scenario, seed) if isinstance(scenario, Scenario) else Storyteller(scenario, seed)
    )


def _require_fitting(ask: Ask, proposal: Proposal) -> None:
    """Each kind of request takes its own part of a proposal."""
    if proposal.calls and ask.kind == "summary":
        raise RefusalError("wrong_phase", "A summary takes no tools.", "give only `narration`.")
    if proposal.rulings and ask.kind != "ruling":
        reason = "Only the DM gives rulings, and only when it is asked to rule."
        raise RefusalError("wrong_phase", reason, "leave `rulings` out.")
    if proposal.intent and ask.kind not in _TAKE_INTENTS:
        reason = f'"{proposal.intent.do}" is no answer to a request for a {ask.kind}.'
        in_a_fight = "`acts`; to try something in words, use Improvise with them as its `choice`."
        raise RefusalError(
            "wrong_phase", reason, in_a_fight if ask.kind == "turn" else "leave `intent` out."
        )
    if (proposal.acts or proposal.before or proposal.after) and ask.kind in (
        *_TAKE_INTENTS,
        "ruling",
    ):
        wanted = "`rulings`." if ask.kind == "ruling" else "one `intent`."
        raise RefusalError("wrong_phase", "`acts` are for a creature's turn in a fight.", wanted)


def _kind_of(ask: Ask, proposal: Proposal) -> str:
    """Queries are counted apart from moves, and rulings apart from mere narration."""
    calls = proposal.calls
    if not calls:
        return ask.kind
    if not proposal.narration and all(isinstance(call, Query) for call in calls):
        return "query"
    is_ruling = ask.role == "dm" and any(isinstance(call, SureRuling | CallCheck) for call in calls)
    return "ruling" if is_ruling else ask.kind


class Table:
    def __init__(
        self,
        scenario: Playable,
        seed: int,
        settings: TableSettings | None = None,
        turnings: Sequence[Turning] = (),
    ) -> None:
        self.scenario = scenario
        self.seed = seed
        self.settings = settings or TableSettings()
        self._director = _director_of(scenario, seed)
        self.game = self._director.game
        self.steps = 0  # Those that have been settled.
        self._proposals: list[ProposalRow] = []
        self._taken = (0, 0)
        self._rejections: list[Rejection] = []
        self._request: Request | None = None
        self._ask: Ask | None = None
        self._sequence = 1
        self._turnings = turnings
        self._sampling_seed = seed
        self._beliefs: dict[str, list[str]] = {}
        self._attendant = Attendant(self._director, self.settings)
        self._flow = self._attendant.conduct()
        self._go_on(None)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.scene.outcome

    @property
    def request(self) -> Request | None:
        """What the table is waiting for, or None once it is over."""
        if self._request is None and self._ask:
            self._request = self._put(self._ask)
        return self._request

    @property
    def ask(self) -> Ask | None:
        """Who is asked for what, for a caller that reads `game` and needs no request."""
        return self._ask

    def request_with_menus(self) -> Request | None:
        """The request as it would be put if every role had menus. The game goes on without."""
        menus = {"menu_roles": ("player", "monster", "dm")}
        self._attendant.change(self.settings.model_copy(update=menus))
        try:
            return self._put(self._ask) if self._ask else None
        finally:
            self._attendant.change(self.settings)

    def request_for_a_guest(self) -> Request | None:
        """With a menu, and all that its seat may know, whatever the switches give an agent."""
        request = self.request_with_menus()
        return self._attendant.in_full(self._ask, request) if request and self._ask else None

    def _put(self, ask: Ask) -> Request:
        request = make_request(
            self._attendant, ask, self._sampling_seed, self._sequence, self._rejections
        )
        # A summary is read by every seat, and a belief is one seat's own.
        if ask.seat in self._beliefs and ask.role != "summary":
            return request.model_copy(update={"beliefs": self._beliefs[ask.seat]})
        return request

    def state_hash(self) -> str:
        return hash_state(self.game.state.plain())

    def take_rows(self) -> Rows:
        """The rows added since this was last called."""
        events, proposals = self._taken
        self._taken = len(self.game.events), len(self._proposals)
        return Rows(self.game.events[events:], self._proposals[proposals:])

    def library(self) -> list[Note]:
        """The lore that the seat which is being asked may know."""
        return self._attendant.queries.library(self._ask)

    def propose(self, proposal: Proposal, search: Search | None = None) -> Ruling:
        """`search` answers questions on the lore by vector, which takes a model."""
        ask = self._ask
        if ask is None:
            over = RefusalError("game_over", "The game is over.", "nothing more.")
            return self._turn_away(proposal, over)
        if unasked := self._why_unasked(ask, proposal):
            return self._turn_away(proposal, unasked)
        attempt = len(self._rejections) + 1
        if proposal.calls:
            calls = [self._attendant.queries.searched(ask, one, search) for one in proposal.calls]
            proposal = proposal.model_copy(update={"calls": calls})
        try:
            answer = self._rule_on(ask, proposal)
        except RefusalError as refusal:
            return self._refuse(ask, proposal, attempt, self._director.explain(refusal).rejection)
        self._record(proposal, attempt)
        self._speak(ask, proposal)
        self._go_on(answer)
        return _ACCEPTED

    def _turn_away(self, proposal: Proposal, refusal: RefusalError) -> Ruling:
        self._record(proposal, 0, refusal.rejection)
        return Ruling(accepted=False, rejection=refusal.rejection)

    def _why_unasked(self, ask: Ask, proposal: Proposal) -> RefusalError | None:
        if proposal.step != self.game.step:
            reason = (
                f"That answers step {proposal.step}, and the table is at step {self.game.step}."
            )
            return RefusalError("stale", reason, "answer the current request.")
        if proposal.seat != ask.seat and spelling(proposal.seat) != spelling(ask.seat):
            reason = f"The referee is waiting for {ask.seat}, not {proposal.seat}."
            return RefusalError("out_of_turn", reason, "wait to be asked.")
        if proposal.sequence != self._sequence:
            reason = (
                f"That is number {proposal.sequence} of the step, which is at {self._sequence}."
            )
            return RefusalError("stale", reason, "give the request's `sequence`.")
        return None

    def _rule_on(self, ask: Ask, proposal: Proposal) -> Any:
        if proposal.unparsed is not None:
            reason = f"The reply could not be read: {proposal.unparsed}"
            raise RefusalError("unparsed", reason, "reply again, in the format that was asked for.")
        _require_fitting(ask, proposal)
        actor = ask.actor
        if actor is None:
            answer = ask.accept(proposal)  # A broken rule is counted before a false word.
            if proposal.contradiction is not None:
                hint = "tell it again, as the record has it."
                raise RefusalError("contradiction", proposal.contradiction, hint)
            return answer
        if proposal.actor and proposal.actor != actor.name:
            self._require_actor(actor, proposal.actor)
        if proposal.narration:
            reason = "Nothing is narrated until the referee has resolved it."
            raise RefusalError("wrong_time", reason, "leave `narration` out, or use `say`.")
        # A menu offers no way to keep silent, so there the words are dropped instead.
        has_menu = ask.role in self.settings.menu_roles
        if proposal.say and not has_menu and (rule := stats.forbidding(self.game, actor, "speech")):
            reason = f"{actor.name} cannot speak ({rule})."
            raise RefusalError("cannot_speak", reason, "leave `say` empty.")
        return ask.accept(proposal)

    def _require_actor(self, actor: Creature, given: str) -> None:
        hint = f"act for {actor.name}."
        try:
            named = match(given, self.game.creatures)
        except RefusalError as ambiguous:
            raise RefusalError(ambiguous.code, ambiguous.reason, hint) from None
        if named != actor.name:
            is_own = named is not None and self.game.creatures[named].seat == actor.seat
            reason = f"It is {actor.name} who is to act, not {given}."
            raise RefusalError("out_of_turn" if is_own else "not_your_creature", reason, hint)

    def _refuse(self, ask: Ask, proposal: Proposal, attempt: int, rejection: Rejection) -> Ruling:
        self._record(proposal, attempt, rejection)
        self._rejections.append(rejection)
        self._request = None
        if attempt < self.settings.max_attempts:
            return Ruling(accepted=False, rejection=rejection)
        dull = Proposal(
            step=proposal.step,
            sequence=proposal.sequence,
            seat=ask.seat,
            actor=ask.actor.name if ask.actor else ask.newcomer,
            acts=ask.fallback(),
            intent=ask.fallback_intent,
        )
        self._record(dull, attempt + 1, fallback=True)
        self._go_on(None if ask.role in ("dm", "summary") else ask.accept(dull))
        return Ruling(accepted=False, rejection=rejection, fallback=True)

    def _speak(self, ask: Ask, proposal: Proposal) -> None:
        words, actor = proposal.say.strip(), ask.actor
        if not words or actor is None:
            return
        if rule := stats.forbidding(self.game, actor, "speech"):
            text = f"{actor.name} tries to speak, and cannot ({rule})."
            self.game.emit("silenced", {"actor": actor.name, "text": text})
        else:
            self.game.emit("speech", {"actor": actor.name, "seat": actor.seat, "text": words})

    def _record(
        self,
        proposal: Proposal,
        attempt: int,
        rejection: Rejection | None = None,
        *,
        fallback: bool = False,
    ) -> None:
        ask = self._ask if attempt else None
        self._proposals.append(
            ProposalRow(
                seq=len(self._proposals) + 1,
                step=self.game.step,
                seat=ask.seat if ask else proposal.seat,
                role=ask.role if ask else "none",
                ask=_kind_of(ask, proposal) if ask else "none",
                sequence=self._sequence,
                attempt=attempt,
                accepted=rejection is None,
                rejection_code=rejection.code if rejection else None,
                rejection_reason=rejection.reason if rejection else None,
                rejection_hint=rejection.hint if rejection else None,
                fallback=fallback,
                payload=proposal.model_dump(mode="json"),
            )
        )

    def _go_on(self, answer: object) -> None:
        self._request, self._rejections = None, []
        try:
            self._ask = self._flow.send(answer)
        except StopIteration as over:
            self.steps = self.game.step
            self._end(over.value)
            return
        if self._ask.continues:
            self._sequence += 1
            return
        self.steps, self._sequence = self.game.step, 1
        # A game that is decided keeps its outcome, though its last narration passes the limit.
        is_closing = self._ask.kind == "narration" and self._director.is_decided
        if self.steps >= self.settings.max_steps and not is_closing:
            self._end("step_limit")
        else:
            self.game.step += 1
            for turning in self._turnings:
                if turning.step == self.game.step:
                    self._turn(turning)

    def _turn(self, turning: Turning) -> None:
        self.settings = turning.settings
        self._attendant.change(turning.settings)
        if turning.dice_seed is not None:
            self.game.dice.seed = turning.dice_seed
        if turning.sampling_seed is not None:
            self._sampling_seed = turning.sampling_seed
        for seat, belief in turning.beliefs.items():
            self._beliefs[seat] = [*self._beliefs.get(seat, ()), belief]
            self.game.emit("belief", {"seat": seat, "belief": belief})

    def _end(self, outcome: Outcome) -> None:
        self._ask = None
        self.game.emit("end", {"outcome": outcome}, self.game.scene.set(outcome=outcome))
