"""How long to wait before a failed call is tried again, and when to give up."""

from __future__ import annotations

import random
import time
from dataclasses import dataclass

from tablewright.agents.gateway.failures import Failure

RETRY_WAITS_S: tuple[float, ...] = (0.25, 0.5, 1, 2, 4, 8, 16, 30)
MAX_PATIENCE_S = 3600
_MAX_FIRST_WAIT_S = 60


@dataclass(frozen=True, slots=True)
class Patience:
    """By default a call is tried again once for each of `RETRY_WAITS_S`.

    With `began`, an outage is also waited out for as long as the run had been going, up to an
    hour: a wrong address is soon reported, and a night's work is not given up lightly.
    """

    limit_s: float | None = None  # In place of both of those.
    began: float | None = None  # By `time.monotonic`.
    is_first_contact: bool = False  # A person is waiting to hear whether the server is there.

    def wait_s(self, failure: Failure, tries: int, failing_since: float) -> float | None:
        """None if the call has failed for good."""
        # Spread out, or tables that failed together would all come back together.
        backoff_s = RETRY_WAITS_S[min(tries, len(RETRY_WAITS_S)) - 1] * random.uniform(0.75, 1.25)
        wait_s = max(backoff_s, failure.wait_s)
        failing_s = time.monotonic() - failing_since + wait_s
        if self.is_first_contact:
            is_worth_it = wait_s <= _MAX_FIRST_WAIT_S and not (failure.is_absent and tries > 1)
        elif self.limit_s is not None:
            is_worth_it = failing_s <= self.limit_s
        else:
            earned_s = 0 if self.began is None else min(failing_since - self.began, MAX_PATIENCE_S)
            has_tries_left = tries <= len(RETRY_WAITS_S) and wait_s <= MAX_PATIENCE_S
            is_worth_it = has_tries_left or failing_s < earned_s
        return wait_s if failure.transient and is_worth_it else None
