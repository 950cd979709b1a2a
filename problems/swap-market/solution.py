"""The names are the nodes of a weighted graph. A rate is an edge, and its inverse is the edge back.
A breadth-first search from the item multiplies the weights along a path to the unit. The rates
agree, so any path gives the answer.

O(q·m) time for q questions and m rates; O(m) memory.
"""

from __future__ import annotations

from collections import deque
from typing import NamedTuple


class Rate(NamedTuple):
    """One `item` is worth `value` times as much as one `unit`."""

    item: str
    unit: str
    value: float


class Question(NamedTuple):
    """One `item` is worth how many times as much as one `unit`?"""

    item: str
    unit: str


def solve(rates: list[Rate], questions: list[Question]) -> list[float | None]:
    """Gets the known rates, and the questions.
    Returns the answer to each question in order, with `None` where the rates do
    not tell.
    """
    graph: dict[str, dict[str, float]] = {}
    for item, unit, value in rates:
        graph.setdefault(item, {})[unit] = value
        graph.setdefault(unit, {})[item] = 1 / value
    return [path_product(graph, item, unit) for item, unit in questions]


def path_product(graph: dict[str, dict[str, float]], start: str, goal: str) -> float | None:
    """The product of the weights on a path from `start` to `goal`, or `None` if there is none."""
    if start not in graph:
        return None
    seen = {start}
    # One `start` is worth `product` of `node`.
    queue = deque([(start, 1.0)])
    while queue:
        node, product = queue.popleft()
        if node == goal:
            return product
        for neighbour, weight in graph[node].items():
            if neighbour not in seen:
                seen.add(neighbour)
                queue.append((neighbour, product * weight))
    return None
