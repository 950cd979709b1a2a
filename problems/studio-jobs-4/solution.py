"""Retries with exponential backoff. Like "blocked", "delayed" is not stored: a job keeps the time
at which it is ready, and `status` compares that with the clock. So `advance` only moves the clock,
and the older methods treat a delayed job as waiting.

O(n log n) time for a call; O(n) memory after n calls.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum


class State(Enum):
    """Where a job is in its life. A pending job is waiting, blocked or delayed."""

    PENDING = "waiting"
    RUNNING = "running"
    DONE = "done"
    CANCELLED = "cancelled"
    FAILED = "failed"


@dataclass
class Job:
    """What the scheduler knows about one job."""

    # Its place in the order of submission.
    number: int
    state: State = State.PENDING
    priority: int = 0
    needs: set[str] = field(default_factory=set)
    needed_by: set[str] = field(default_factory=set)
    retries: int = 0
    delay: int = 0
    failures: int = 0
    ready_at: int = 0


class Scheduler:
    """Decides which job runs next. Each job has a name of its own."""

    def __init__(self, workers: int) -> None:
        self.free_workers = workers
        self.now = 0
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
        """The job's state, `blocked` or `delayed`, or `unknown` if it was never submitted."""
        if job not in self.jobs:
            return "unknown"
        record = self.jobs[job]
        if record.state is State.PENDING:
            if not all(self._is(needed, State.DONE) for needed in record.needs):
                return "blocked"
            if self.now < record.ready_at:
                return "delayed"
        return record.state.value

    def set_priority(self, job: str, priority: int) -> bool:
        """Sets the priority of a job. False if it is unknown or has ended."""
        if not self._is(job, State.PENDING, State.RUNNING):
            return False
        self.jobs[job].priority = priority
        return True

    def cancel(self, job: str) -> bool:
        """Cancels a waiting, blocked or delayed job, and all that depend on it. False otherwise."""
        if not self._is(job, State.PENDING):
            return False
        self._give_up(job, State.CANCELLED)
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

    def set_retries(self, job: str, retries: int, delay: int) -> bool:
        """Sets what happens when a job fails. False if it is unknown or has ended."""
        if not self._is(job, State.PENDING, State.RUNNING):
            return False
        self.jobs[job].retries = retries
        self.jobs[job].delay = delay
        return True

    def fail(self, job: str) -> bool:
        """Reports a failure of a running job, and frees its worker. False if it is not running."""
        if not self._is(job, State.RUNNING):
            return False
        self.free_workers += 1
        record = self.jobs[job]
        record.failures += 1
        if record.failures <= record.retries:
            record.state = State.PENDING
            record.ready_at = self.now + (record.delay << (record.failures - 1))
        else:
            self._give_up(job, State.FAILED)
        return True

    def advance(self, seconds: int) -> None:
        """Moves the clock forward."""
        self.now += seconds

    def _give_up(self, job: str, state: State) -> None:
        """Ends `job` in `state`, and cancels every job that depends on it."""
        for name in self._with_dependents(job):
            self.jobs[name].state = state if name == job else State.CANCELLED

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
