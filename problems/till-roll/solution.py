"""Prefix sums, counted in a hash map. The sum of a run is the running total at its end, less the
total before its start. So as many runs end at an entry as there were earlier totals of
`total - gap`: count totals as they pass.

O(n) expected time; O(n) memory.
"""

from itertools import accumulate


def solve(amounts: list[int], gap: int) -> int:
    """Returns the number of runs of one or more consecutive amounts that add up to the gap."""
    times_seen = {0: 1}  # The total before the first entry counts too: a run may start there.
    runs = 0
    for total in accumulate(amounts):
        runs += times_seen.get(total - gap, 0)
        # After the lookup, so that a gap of 0 counts no empty run.
        times_seen[total] = times_seen.get(total, 0) + 1
    return runs
