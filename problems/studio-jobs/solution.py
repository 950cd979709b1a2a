"""A state machine. Each job is one record with one state, which goes from waiting to running to
done. The queue is not stored: one helper computes it from the records.

O(n) time for `start`, and O(1) expected for other calls; O(n) memory for n jobs.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum


class State(Enum):
    """Where a job is in its life. The value is what `status` returns."""

    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"


@dataclass
class Job:
    """What the scheduler knows about one job."""

    state: State = State.WAITING


class Scheduler:
    """Decides which job runs next. Each job has a name of its own."""

    def __init__(self, workers: int) -> None:
        self.free_workers = workers
        # A dict keeps its keys in the order in which they were added.
        self.jobs: dict[str, Job] = {}

    def submit(self, job: str) -> bool:
        """Adds a waiting job. False if this name was ever submitted before."""
        if job in self.jobs:
            return False
        self.jobs[job] = Job()
        return True

    def start(self) -> str | None:
        """Starts the waiting job that was submitted first, if a worker is free."""
        waiting = self._waiting_jobs()
        if self.free_workers == 0 or not waiting:
            return None
        job = waiting[0]
        self.jobs[job].state = State.RUNNING
        self.free_workers -= 1
        return job

    def finish(self, job: str) -> bool:
        """Makes a running job done, which frees its worker. False if it is not running."""
        if not self._is(job, State.RUNNING):
            return False
        self.jobs[job].state = State.DONE
        self.free_workers += 1
        return True

    def status(self, job: str) -> str:
        """The job's state, or `unknown` if it was never submitted."""
        return self.jobs[job].state.value if job in self.jobs else "unknown"

    def _waiting_jobs(self) -> list[str]:
        """The waiting jobs, in the order in which they would start."""
        return [job for job in self.jobs if self._is(job, State.WAITING)]

    def _is(self, job: str, state: State) -> bool:
        """Whether `job` was submitted, and is in this state."""
        return job in self.jobs and self.jobs[job].state is state
