"""Two pointers from both ends of each stretch between outlets. Water stands at the lower of the
highest walls on its two sides. The side whose wall is lower so far is settled, so it moves.

O(n) time. The list of outlets takes O(d) memory.
"""


def water_on(heights: list[int], left: int, right: int) -> int:
    """Returns the water between two outlets that have no other between them."""
    left_wall, right_wall = heights[left], heights[right]
    water = 0
    while left + 1 < right:
        if left_wall <= right_wall:
            left += 1
            left_wall = max(left_wall, heights[left])
            water += left_wall - heights[left]
        else:
            right -= 1
            right_wall = max(right_wall, heights[right])
            water += right_wall - heights[right]
    return water


def solve(heights: list[int], drains: list[int]) -> int:
    """Returns the total water that stays."""
    outlets = [0, *drains, len(heights) - 1]
    return sum(water_on(heights, left, right) for left, right in zip(outlets, outlets[1:]))
