"""Backtracking over subsets. Extend a party only with members after its last, in rising order,
and record it before its extensions. That builds each party once, in dictionary order.

O(n * 2^n) time, and O(n) memory besides the output.
"""


def solve(is_guide: list[bool], most: int) -> list[list[int]]:
    """Gets whether each member is a guide, and the most members that a party may
    have.
    Returns every party with a guide, each as rising member numbers from 0, in
    dictionary order.
    """
    parties: list[list[int]] = []
    party: list[int] = []

    def extend(first: int, has_guide: bool) -> None:
        """Lists the party, and all that it can become with members from `first` on."""
        if has_guide:
            parties.append(party.copy())
        if len(party) == most:
            return
        for member in range(first, len(is_guide)):
            party.append(member)
            extend(member + 1, has_guide or is_guide[member])
            party.pop()

    extend(0, False)
    return parties
