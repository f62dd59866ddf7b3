"""What a seat is reminded of: lines that it witnessed, and summaries of those before them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from tablewright.referee import protocol as p
from tablewright.referee.asks import Ask, Flow
from tablewright.referee.game import Game
from tablewright.referee.refusal import RefusalError
from tablewright.referee.views.chronicle import Chronicle, Witnessed, is_of_a_beat, reader_of
from tablewright.referee.views.trace import TRACED, trace_of

COMPACT_AFTER_LINES = 40
_MAX_SHOWN = 4
_LINES_BACK = 3  # That are looked through for each recent line.
PRUNED = "(This old result has been pruned.)"
# The state says as much, or they are the small change of a fight.
_TRIFLES = (
    *("initiative", "round", "move", "displaced", "wield", "drop", "recharge", "xp"),
    *("effect", "effect_end", "temp_hp"),
)


class Memory:
    def __init__(self, game: Game, chronicle: Chronicle, switches: p.Switches) -> None:
        self.summaries: list[p.Note] = []
        self._game, self._chronicle, self.switches = game, chronicle, switches
        self._read = 0
        self._summed_up = 0  # The events that the summaries stand for.
        self._phase_began = 0
        self._is_due = False
        self._title = ""
        self._turns: dict[str | None, tuple[int, int]] = {}  # Where each one's last two began.

    def sum_up_if_due(self) -> Flow[None]:
        """From the party's own lines alone, so that a summary can hold no secret."""
        self._catch_up()
        if not self._is_due:
            return
        self._is_due = False
        fresh = self._chronicle.latest_first(["party"])
        lines = list(takewhile(lambda one: one.seq > self._summed_up, fresh))
        is_chapter = self.switches.memory == "stateless"
        if not is_chapter:
            lines = lines[self.switches.recent_lines :]
            if len(lines) < COMPACT_AFTER_LINES:
                return
        if lines and self.switches.summaries:
            told = list(self._story_in(reversed(lines)))
            yield from self._summarize(told, is_chapter=is_chapter)
        self._summed_up = lines[0].seq if lines else self._summed_up

    def _story_in(self, lines: Iterable[Witnessed]) -> Iterator[p.Line]:
        """Of a fight, only its edges and the party's dead."""
        in_a_fight = False
        for _, line, _ in lines:
            in_a_fight &= line.kind != "fight_over"
            if line.kind == "death":
                if self._chronicle.side_of(line.actor) == "party":
                    yield line
            elif not (in_a_fight or line.kind in (*TRACED, *_TRIFLES, "motion", "sight")):
                yield line
            in_a_fight |= line.kind == "fight"

    def _summarize(self, lines: list[p.Line], *, is_chapter: bool) -> Flow[None]:
        most = self.switches.summary_chars
        what = "this chapter" if is_chapter else "the whole story so far"
        if not is_chapter and self.summaries:
            earlier = self.summaries[-1].text
            lines = [
                p.Line(step=0, kind="summary", actor=None, text=earlier, plain=earlier),
                *lines,
            ]

        def accept(proposal: p.Proposal) -> str:
            text = " ".join(proposal.narration.split())
            if not 0 < len(text) <= most:
                reason = f"A summary has 1 to {most} characters, and this has {len(text)}."
                raise RefusalError("bad_amount", reason, "write less." if text else "write one.")
            return text

        question = f"Sum up {what} in at most {most // 8} words."
        text = yield Ask("summary", None, question, accept, lines=lines, continues=True)
        title = self._title if is_chapter else "The story so far"
        note = p.Note(name=title, text=text or p.bare_summary(lines, most))
        self.summaries = [*self.summaries, note] if is_chapter else [note]
        payload = {"title": title, "summary": note.text, "fallback": text is None}
        self._game.emit("summary", payload)

    def shown(self) -> list[p.Note]:
        """The latest. With lore on demand, a seat can ask for the chapters before it."""
        return self.summaries[-1:] if self.switches.lore_on_demand else self.summaries[-_MAX_SHOWN:]

    def history(self, ask: Ask) -> list[p.Line]:
        switches, traced = self.switches, {one.seq for one in self._traced(ask)}
        past = (one for one in self._witnessed(ask) if self._is_past(one, ask))
        witnessed = (one for one in past if not self._is_a_bare_roll(one))
        if switches.memory == "stateless":
            if ask.role == "monster" and traced:  # A monster has no use for the prose as well.
                witnessed = (one for one in witnessed if one.line.kind != "narration")
            kept = _gist(islice(witnessed, _LINES_BACK * switches.recent_lines), switches)
        elif switches.memory == "window":
            kept = self._window(list(islice(witnessed, switches.window_lines + 1)))
        elif switches.memory == "compaction":
            kept = list(takewhile(lambda one: one.seq > self._summed_up, witnessed))
        else:
            kept = list(witnessed)
        return [self._pruned(one) for one in reversed(kept) if one.seq not in traced]

    def _window(self, latest_first: list[Witnessed]) -> list[Witnessed]:
        """It drops up to half at once, and for all seats at one line, which keeps it cached."""
        most = self.switches.window_lines
        if len(latest_first) <= most:
            return latest_first

        def stride(one: Witnessed) -> int:
            return self._chronicle.count_before(one.seq) // max(most // 2, 1)

        overflowed = stride(latest_first[-1])
        return [one for one in latest_first if stride(one) > overflowed] or latest_first[:most]

    def latest(self, ask: Ask, count: int) -> list[p.Line]:
        lines = (one.line for one in self._witnessed(ask) if one.line.kind != "tool")
        return list(islice(lines, count))[::-1]

    def trace(self, ask: Ask) -> list[p.Line]:
        game = self._game
        happenings = ((game.events[one.seq - 1], one.line) for one in reversed(self._traced(ask)))
        return trace_of(game, happenings)

    def _traced(self, ask: Ask) -> list[Witnessed]:
        """Back to the start of the previous turn of whoever's turn it is."""
        self._catch_up()
        actor = self._game.turn.actor
        if not (self.switches.trace and actor) or ask.kind == "narration":  # It has its beat.
            return []
        since = self._turns.get(actor, (self._phase_began, 0))[0]
        lines = takewhile(lambda one: one.seq > since, self._witnessed(ask))
        return [one for one in lines if one.line.kind in TRACED and self._is_past(one, ask)]

    def _witnessed(self, ask: Ask) -> Iterator[Witnessed]:
        sides = [ask.actor.side] if ask.actor else ["party"] if ask.newcomer else ["party", "foes"]
        shared = None if self.switches.one_mind else [*sides, reader_of(ask.seat, ask.role)]
        return self._chronicle.latest_first(shared)

    def _is_past(self, one: Witnessed, ask: Ask) -> bool:
        """The request gives this step's own calls, and the DM's beat, by themselves."""
        start = ask.chain.start if ask.chain else one.seq
        if ask.role != "dm" or ask.lines:
            return one.seq <= start or one.line.kind != "tool"
        in_a_fight = bool(self._game.scene.order)
        return one.seq <= self._chronicle.narrated or (
            one.seq <= start and not is_of_a_beat(one, with_speech=not in_a_fight)
        )

    def _is_a_bare_roll(self, one: Witnessed) -> bool:
        """A history shows no dice, and Initiative or a check with no DC then says nothing."""
        if one.line.kind == "check":
            return self._game.events[one.seq - 1].payload["dc"] is None
        return one.line.kind == "initiative"

    def _pruned(self, one: Witnessed) -> p.Line:
        is_old = one.line.call and one.seq < self._phase_began
        if is_old and self.switches.prune and self.switches.memory == "compaction":
            return one.line.model_copy(update={"text": PRUNED, "plain": PRUNED})
        return one.line

    def _catch_up(self) -> None:
        events, memory = self._game.events, self.switches.memory
        for event in events[self._read :]:
            if event.kind == "phase":
                self._phase_began, self._turns = event.seq, {}
                self._is_due |= memory == "compaction"
            elif event.kind == "chapter":
                self._title = f"Chapter {event.payload['number']}, {event.payload['title']}"
            elif event.kind == "downtime":
                self._is_due |= memory == "stateless"
            elif event.kind == "turn":
                before = self._turns.get(event.payload["actor"], (0, self._phase_began))[1]
                self._turns[event.payload["actor"]] = before, event.seq
        self._read = len(events)


def _gist(latest_first: Iterable[Witnessed], switches: p.Switches) -> list[Witnessed]:
    """The latest lines that say something new. Of the narrations, only the last step's."""
    kept: list[Witnessed] = []
    told_at = None
    restated = (*_TRIFLES, "room", "motion") * switches.state + ("fact", "quest") * switches.facts
    for one in latest_first:
        if one.line.kind == "narration" and told_at is None:
            told_at = one.line.step
        is_retold = one.line.kind == "narration" and one.line.step != told_at
        if not (is_retold or one.line.kind in restated):
            kept.append(one)
    return kept[: switches.recent_lines]
