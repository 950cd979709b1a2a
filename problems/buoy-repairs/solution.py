"""The distance is the sum of the gaps that the boat crosses, so by linearity of expectation each
gap adds its length times the chance that it is crossed. It is crossed when a buoy breaks on each
side of it, and prefix and suffix products give those two chances.

O(n log n) time, O(n) memory.
"""

from typing import NamedTuple


class Buoy(NamedTuple):
    """A buoy in the river."""

    # In metres from the west end.
    place: int
    # The probability that it breaks, from 0.0 to 1.0.
    breaks: float


def solve(buoys: list[Buoy]) -> float:
    """Returns the expected distance from the first broken buoy to the last, from west to east."""
    buoys = sorted(buoys, key=lambda buoy: buoy.place)

    # `east_holds[i]` is the chance that no buoy from i on breaks.
    east_holds = [1.0] * (len(buoys) + 1)
    for i in reversed(range(len(buoys))):
        east_holds[i] = east_holds[i + 1] * (1 - buoys[i].breaks)

    west_holds = 1.0
    expected = 0.0
    for i in range(len(buoys) - 1):
        west_holds *= 1 - buoys[i].breaks
        crossed = (1 - west_holds) * (1 - east_holds[i + 1])
        expected += (buoys[i + 1].place - buoys[i].place) * crossed
    return expected
