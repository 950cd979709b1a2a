"""A state machine for each job, and one sort key. A priority can change while a job waits, so keep
no queue: `waiting_jobs` works out the order from the jobs, and `start` takes the first of them.

O(n log n) time for `start` and `waiting_jobs`, O(1) expected for the rest; O(n) memory for n jobs.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum


class State(Enum):
    """Where a job is in its life. The value is what `status` returns."""

    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    CANCELLED = "cancelled"


@dataclass
class Job:
    """What the scheduler knows about one job."""

    # Its place in the order of submission.
    number: int
    state: State = State.WAITING
    priority: int = 0


class Scheduler:
    """Decides which job runs next. Each job has a name of its own."""

    def __init__(self, workers: int) -> None:
        self.free_workers = workers
        self.jobs: dict[str, Job] = {}

    def submit(self, job: str) -> bool:
        """Adds a waiting job. False if this name was ever submitted before."""
        if job in self.jobs:
            return False
        self.jobs[job] = Job(number=len(self.jobs))
        return True

    def start(self) -> str | None:
        """Starts the first of `waiting_jobs`, if a worker is free."""
        waiting = self.waiting_jobs()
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

    def set_priority(self, job: str, priority: int) -> bool:
        """Sets the priority of a waiting or running job. False for any other name."""
        if not self._is(job, State.WAITING, State.RUNNING):
            return False
        self.jobs[job].priority = priority
        return True

    def cancel(self, job: str) -> bool:
        """Cancels a waiting job. False for any other name."""
        if not self._is(job, State.WAITING):
            return False
        self.jobs[job].state = State.CANCELLED
        return True

    def waiting_jobs(self) -> list[str]:
        """The waiting jobs, in the order in which they would start."""
        waiting = [job for job in self.jobs if self._is(job, State.WAITING)]
        return sorted(waiting, key=lambda job: (-self.jobs[job].priority, self.jobs[job].number))

    def _is(self, job: str, *states: State) -> bool:
        """Whether `job` was submitted, and is in one of these states."""
        return job in self.jobs and self.jobs[job].state in states
