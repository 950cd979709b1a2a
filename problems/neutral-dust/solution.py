"""Sort, then two pointers. Fix the smallest charge of a trio, and close in on the other two from both
ends of the rest. Equal charges are neighbours after the sort, so a repeat is easy to skip.

O(n²) time; O(1) memory besides the answer and the sort.
"""


def solve(charges: list[int]) -> list[list[int]]:
    """Gets the charges, in any order. Returns each different trio of charges whose
    sum is 0. The trios, and the charges in each, may be in any order.
    """
    charges.sort()
    trios: list[list[int]] = []
    for i, first in enumerate(charges):
        if i > 0 and first == charges[i - 1]:
            continue
        left, right = i + 1, len(charges) - 1
        while left < right:
            total = first + charges[left] + charges[right]
            if total < 0:
                left += 1
            elif total > 0:
                right -= 1
            else:
                second = charges[left]
                trios.append([first, second, charges[right]])
                while left < right and charges[left] == second:
                    left += 1
    return trios
