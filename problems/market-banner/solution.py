"""Two pointers, closing in from both ends. Of the two outer poles, the shorter already holds its
best banner: any other would be narrower and no taller. So note that area, and drop that pole.

O(n) time; O(1) extra memory.
"""


def solve(heights: list[int]) -> int:
    """Gets the heights of two or more poles, from left to right.
    Returns the largest area of a banner.
    """
    left, right = 0, len(heights) - 1
    largest = 0
    while left < right:
        largest = max(largest, (right - left) * min(heights[left], heights[right]))
        # On a tie neither pole can do better, so either may go.
        if heights[left] < heights[right]:
            left += 1
        else:
            right -= 1
    return largest
