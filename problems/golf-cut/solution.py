"""Binary search on a partition of two sorted lists. Those who go to the next round are a prefix of
each list, so one number settles both: how many come from the morning. It is too few exactly when
the next morning score is below the last afternoon score taken.

O(log(min(n, m))) time for each plan, and O(1) extra memory.
"""

from typing import NamedTuple


class Plan(NamedTuple):
    """A plan: add `shift` to every afternoon score, and `places` players
    go to the next round.
    """

    places: int
    shift: int


def last_through(morning: list[int], afternoon: list[int], plan: Plan) -> int:
    """Returns the highest score among the `plan.places` lowest."""
    places, shift = plan
    low = max(0, places - len(afternoon))
    high = min(places, len(morning))
    while low < high:
        taken = (low + high) // 2
        if morning[taken] < afternoon[places - taken - 1] + shift:
            low = taken + 1
        else:
            high = taken

    from_morning, from_afternoon = low, places - low
    last_scores = []
    if from_morning > 0:
        last_scores.append(morning[from_morning - 1])
    if from_afternoon > 0:
        last_scores.append(afternoon[from_afternoon - 1] + shift)
    return max(last_scores)


def solve(morning: list[int], afternoon: list[int], plans: list[Plan]) -> list[int]:
    """Returns the highest score that goes to the next round under each plan."""
    return [last_through(morning, afternoon, plan) for plan in plans]
