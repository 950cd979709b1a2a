"""An array with a hash map of indices. The array has no gaps, so a roll is an index. The map finds
a ticket's index. Order does not matter, so the last ticket fills the gap that a removal leaves:
swap and pop.

O(1) expected amortised time for each call; O(n) memory.
"""


class Drum:
    """A drum of tickets, all different."""

    def __init__(self) -> None:
        self.tickets: list[int] = []
        self.index_of: dict[int, int] = {}

    def insert(self, ticket: int) -> bool:
        """Puts `ticket` in, unless it is there already. Returns whether it was put in."""
        if ticket in self.index_of:
            return False
        self.index_of[ticket] = len(self.tickets)
        self.tickets.append(ticket)
        return True

    def remove(self, ticket: int) -> bool:
        """Takes `ticket` out, if it is there. Returns whether it was taken out."""
        if ticket not in self.index_of:
            return False
        index = self.index_of[ticket]
        last = self.tickets[-1]
        self.tickets[index] = last
        self.tickets.pop()
        # In this order, because `last` may be `ticket` itself.
        self.index_of[last] = index
        del self.index_of[ticket]
        return True

    def draw(self, roll: int) -> int:
        """The ticket that `roll` stands for. The ticket stays in."""
        return self.tickets[roll]
