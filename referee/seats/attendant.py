"""Stands between the game and the seats: it fits queries, corrections and summaries into steps."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from tablewright.referee import protocol as p
from tablewright.referee.asks import Ask, Chain, Flow
from tablewright.referee.director import Director
from tablewright.referee.game import Game
from tablewright.referee.refusal import RefusalError
from tablewright.referee.seats.briefing import briefs_for, switched_on
from tablewright.referee.seats.memory import Memory
from tablewright.referee.seats.narrator import calls_of
from tablewright.referee.seats.queries import Queries
from tablewright.referee.seats.sight import view_of
from tablewright.referee.views import briefs
from tablewright.referee.views.hints import acts_against_nearest

CORRECT_IT = "If what was said was wrong, put it right within the story. If not, stand by it."
_MAX_TITLES = 12


class _Asked(NamedTuple):
    """An accepted proposal that holds queries. `rest` is the answer to the game, if it has one."""

    queries: list[p.Query]
    rest: Any = None


class Attendant:
    def __init__(self, director: Director, settings: p.TableSettings) -> None:
        self.director, self.settings = director, settings
        self.memory = Memory(director.game, director.chronicle, settings.switches)
        self.queries = Queries(director, self.memory, settings.switches)
        self._game = director.game
        self._pointed_out: list[str] = []

    def change(self, settings: p.TableSettings) -> None:
        self.settings = settings
        self.memory.switches = self.queries.switches = settings.switches

    def conduct(self) -> Flow[p.Outcome]:
        flow, answer, last_chain = self.director.play(), None, None
        while True:
            try:
                ask = flow.send(answer)
            except StopIteration as over:
                outcome: p.Outcome = over.value
                return outcome
            goes_on = last_chain is not None and ask.chain is last_chain
            if self.settings.briefed_roles and not goes_on:
                self._point_out()
                yield from self.memory.sum_up_if_due()
            answer = yield from self._attend(ask, continues=goes_on)
            last_chain = ask.chain

    def context(self, ask: Ask, view: p.View, hints: list[str]) -> p.Context:
        switches, director, story = self.settings.switches, self.director, view.story
        if ask.role == "summary":
            return p.Context(switches=switches)
        known = briefs_for(director, ask, view, ask.about, whole=not switches.lore_on_demand)
        shown = {topic: text for topic, text in known.items() if switched_on(topic, switches)}
        queries, chain = self.queries.open_to(ask), ask.chain or Chain(0)
        if story and ask.role == "player" and switches.sheet:
            shown["backstory"] = briefs.backstory(story, ask.seat)
        if story and switches.lore == "all" and ask.role != "monster":
            shown["lore"] = briefs.notes(story.lore)
        elif story and story.lore and "query_lore" in queries:
            shown["lore_titles"] = briefs.titles(story.lore[:_MAX_TITLES])
        if switches.one_mind and switches.secrets and ask.role != "dm":
            as_dm = director.story_view(Ask("narration", None, ""), with_answers=False)
            shown["secrets"] = (
                briefs.secrets(as_dm.dm, may_rule=False) if as_dm and as_dm.dm else ""
            )
        has_menus = ask.role in self.settings.menu_roles
        is_offered = switches.suggestions and ask.role == "player"
        spells_out = switches.hints and not has_menus
        return p.Context(
            switches=switches,
            style=director.narration_style,
            briefs={topic: text for topic, text in shown.items() if text},
            summaries=self.memory.shown(),
            trace=self.memory.trace(ask),
            suggestions=director.narrator.notebook.suggestions() if is_offered else [],
            hinted=_hinted(ask, hints) if spells_out else {},
            hinted_acts=_hinted_acts(self._game, ask, view.sheet) if spells_out else [],
            tools=[*(one for one in ask.tools if one in p.OWN_TOOLS or not has_menus), *queries],
            about=ask.about.name if ask.about else None,
            menus=has_menus,
            chain=chain.results,
            last_beat=chain.beats + 1 >= _most_beats(ask),
        )

    def in_full(self, ask: Ask, request: p.Request) -> p.Request:
        director, chain = self.director, ask.chain or Chain(0)
        view = view_of(director, ask, with_answers=True, in_detail=True)
        known = briefs_for(director, ask, view, ask.about, whole=True)
        if view.story and ask.role == "player":
            known["backstory"] = briefs.backstory(view.story, ask.seat)
        context = p.Context(
            switches=self.settings.switches,
            briefs={topic: text for topic, text in known.items() if text},
            suggestions=director.narrator.notebook.suggestions() if ask.role == "player" else [],
            tools=list(ask.tools),
            chain=chain.results,
        )
        return request.model_copy(update={"view": view, "context": context})

    def _point_out(self) -> None:
        if self.settings.switches.state or self.director.phase == "combat":
            return
        story = self.director.story_view(Ask("narration", None, ""), with_answers=False)
        seen = briefs.in_sight(story) if story else []
        if new := [one for one in seen if one not in self._pointed_out]:
            self.director.chronicle.note(self._game.step, "sight", f"In sight: {'; '.join(new)}.")
        # A conversation hides the room's exits and tasks, which are not new once it is over.
        is_talking = self.director.phase == "social"
        self._pointed_out = [*self._pointed_out, *new] if is_talking else seen

    def _attend(self, ask: Ask, *, continues: bool) -> Flow[Any]:
        chain = ask.chain or Chain(len(self._game.events))
        put = ask.put(partial(self._accept, ask, chain), chain, continues=continues)
        while True:
            answer = yield put
            chain.beats += 1
            if not isinstance(answer, _Asked):
                return answer
            for query in answer.queries:
                yield from self._answer(ask, chain, query)
            if answer.rest is not None:
                return answer.rest
            put.continues = True

    def _accept(self, ask: Ask, chain: Chain, proposal: p.Proposal) -> Any:
        if not proposal.calls:
            return ask.accept(proposal)
        queries = [call for call in proposal.calls if isinstance(call, p.Query)]
        has_more = len(queries) < len(proposal.calls) or bool(
            proposal.narration or proposal.rulings or proposal.intent or _acts_in(proposal)
        )
        if has_more and ask.role != "dm":
            reason = "Only the DM has tools. Any other seat's calls are queries, and stand alone."
            raise RefusalError("wrong_phase", reason, "a query or a move, and not both.")
        self._vet(ask, chain, queries)
        rest = ask.accept(proposal) if has_more else None
        return _Asked(queries, rest) if queries else rest

    def _vet(self, ask: Ask, chain: Chain, queries: Sequence[p.Query]) -> None:
        for query in queries:
            self.queries.vet(ask, query)
        if queries and chain.beats + 1 >= _most_beats(ask):
            reason = f"A step has room for {_most_beats(ask) - 1} beats of queries."
            raise RefusalError("too_many_beats", reason, "answer with what you know.")
        if chain.has_challenged + sum(isinstance(one, p.Challenge) for one in queries) > 1:
            raise RefusalError("too_many_beats", "A step has room for one challenge.", "play on.")

    def _answer(self, ask: Ask, chain: Chain, query: p.Query) -> Flow[None]:
        game, result = self._game, self.queries.answer(ask, query)
        chain.add(game.step, ask.seat, query, result)
        if not isinstance(query, p.Challenge):
            asked = {"seat": ask.seat, "role": ask.role, "call": query.model_dump(mode="json")}
            game.emit("query", asked | {"result": result})
            return
        chain.has_challenged = True
        who = ask.actor.name if ask.actor else ask.newcomer or "The DM"
        text = f'{who} challenges: "{query.statement.strip()}" The record says: {result}'
        start = len(game.events)
        payload = {"seat": ask.seat, "statement": query.statement, "answer": result, "text": text}
        game.emit("challenge", payload)
        if ask.role != "dm":  # The DM is about to narrate in any case.
            yield from self._correct(self.director.chronicle.since(start))

    def _correct(self, lines: list[p.Line]) -> Flow[None]:
        ask = Ask(
            "narration", None, CORRECT_IT, _told, tools=("narrate",), lines=lines, continues=True
        )
        text = yield ask
        told = {"seat": p.DM_SEAT, "text": text or lines[0].plain, "fallback": text is None}
        self._game.emit("narration", told | {"correction": True})


def _hinted_acts(game: Game, ask: Ask, sheet: p.OwnSheet | None) -> list[p.Act]:
    if ask.kind == "reaction" and ask.menu:
        return next((list(one.acts) for one in ask.menu().options if one.acts), [])
    if ask.kind != "turn" or not (ask.actor and sheet) or sheet.is_action_spent:
        return []
    return acts_against_nearest(game, ask.actor)


def _hinted(ask: Ask, hints: list[str]) -> dict[str, p.Intent]:
    """Nothing else would tell a seat that "Search the rubble" is an attempt, and no search."""
    if ask.kind not in ("spotlight", "vote") or not ask.menu:
        return {}
    offered = [(one.label, one.intent) for one in ask.menu().options if one.intent]
    if ask.kind == "vote":
        return {ask.question: offered[0][1]}
    return {
        hint: _unanswered(intent)
        for hint in hints
        for label, intent in reversed(offered)
        if label == hint or label.startswith(f'{hint}: "')
    }


def _unanswered(intent: p.Intent) -> p.Intent:
    """A menu has an option for each answer to a riddle, and a hint must favour none."""
    is_riddle = isinstance(intent, p.Attempt | p.Talk) and intent.answer
    return intent.model_copy(update={"answer": "..."}) if is_riddle else intent


def _most_beats(ask: Ask) -> int:
    return p.MAX_DM_BEATS if ask.role == "dm" else p.MAX_BEATS


def _acts_in(proposal: p.Proposal) -> bool:
    return bool(proposal.acts or proposal.before or proposal.after)


def _told(proposal: p.Proposal) -> str:
    calls = calls_of(proposal)
    texts = [call.text.strip() for call in calls if isinstance(call, p.Narrate)]
    if len(texts) < len(calls) or _acts_in(proposal) or not any(texts):
        raise RefusalError("no_narration", "A correction is only narrated.", "give `narration`.")
    return " ".join(texts)
