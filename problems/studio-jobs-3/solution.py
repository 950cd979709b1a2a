"""A state machine for each job, and a dependency graph. "Blocked" is not stored: it is worked out
from the jobs that a job needs, so it is never out of date. One depth-first search (DFS) finds the
jobs that depend on a job. It serves both the cycle check and `cancel`.

O(n log n) time for a call; O(n) memory after n calls.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum


class State(Enum):
    """Where a job is in its life. A pending job is waiting or blocked."""

    PENDING = "waiting"
    RUNNING = "running"
    DONE = "done"
    CANCELLED = "cancelled"


@dataclass
class Job:
    """What the scheduler knows about one job."""

    # Its place in the order of submission.
    number: int
    state: State = State.PENDING
    priority: int = 0
    needs: set[str] = field(default_factory=set)
    needed_by: set[str] = field(default_factory=set)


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
        """The job's state or `blocked`, or `unknown` if it was never submitted."""
        if job not in self.jobs:
            return "unknown"
        record = self.jobs[job]
        if record.state is State.PENDING and any(
            self.jobs[needed].state is not State.DONE for needed in record.needs
        ):
            return "blocked"
        return record.state.value

    def set_priority(self, job: str, priority: int) -> bool:
        """Sets the priority of a waiting, blocked or running job. False for any other name."""
        if not self._is(job, State.PENDING, State.RUNNING):
            return False
        self.jobs[job].priority = priority
        return True

    def cancel(self, job: str) -> bool:
        """Cancels a waiting or blocked job, and all that depend on it. False for any other name."""
        if not self._is(job, State.PENDING):
            return False
        for name in self._with_dependents(job):
            self.jobs[name].state = State.CANCELLED
        return True

    def waiting_jobs(self) -> list[str]:
        """The waiting jobs, in the order in which they would start."""
        waiting = [job for job in self.jobs if self.status(job) == "waiting"]
        return sorted(waiting, key=lambda job: (-self.jobs[job].priority, self.jobs[job].number))

    def add_dependency(self, job: str, needed: str) -> bool:
        """Records that `job` needs `needed`. False if a state forbids it, or it makes a cycle."""
        if not self._is(job, State.PENDING):
            return False
        if not self._is(needed, State.PENDING, State.RUNNING, State.DONE):
            return False
        if needed in self._with_dependents(job):
            return False
        self.jobs[job].needs.add(needed)
        self.jobs[needed].needed_by.add(job)
        return True

    def _with_dependents(self, job: str) -> set[str]:
        """`job`, and every job that depends on it."""
        seen = {job}
        stack = [job]
        while stack:
            for name in self.jobs[stack.pop()].needed_by:
                if name not in seen:
                    seen.add(name)
                    stack.append(name)
        return seen

    def _is(self, job: str, *states: State) -> bool:
        """Whether `job` was submitted, and is in one of these states."""
        return job in self.jobs and self.jobs[job].state in states
