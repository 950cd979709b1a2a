"""A greedy order, proved by exchange. Swapping two neighbours affects no other machine, and shows
that the one with the smaller ratio of minutes to loss goes first. So sort by that.

O(n log n) time, O(n) memory.
"""

from typing import NamedTuple


class Machine(NamedTuple):
    """A broken machine."""

    # How long its repair takes.
    minutes: int
    # What it costs for each minute until its repair is finished.
    loss: int


def solve(machines: list[Machine]) -> int:
    """Returns the least total cost of repairing all the machines."""
    # Unequal ratios differ by more than 1 / 500**2, so floats order them correctly.
    ordered = sorted(machines, key=lambda machine: machine.minutes / machine.loss)

    clock = 0
    cost = 0
    for minutes, loss in ordered:
        clock += minutes
        cost += loss * clock
    return cost
