"""A k-way merge with a heap. Each author's posts are already in order of time, so the newest story
that is left is at the end of one of f lists. The heap holds one post of each list, and the merge
stops after k = 10.

O(1) expected time for `post`, `follow` and `unfollow`; O(f + k log f) for a feed from f authors.
O(q) memory for q calls.
"""

import heapq
from collections import defaultdict
from typing import NamedTuple

FEED_SIZE = 10


class Post(NamedTuple):
    """A story, and when it was posted."""

    time: int
    story: int


class NewsSite:
    """The news site of a club."""

    def __init__(self) -> None:
        self.clock = 0
        # Oldest first.
        self.posts: defaultdict[int, list[Post]] = defaultdict(list)
        self.followed: defaultdict[int, set[int]] = defaultdict(set)

    def post(self, member: int, story: int) -> None:
        """`member` posts `story`, which is newer than every story so far."""
        self.clock += 1
        self.posts[member].append(Post(self.clock, story))

    def follow(self, member: int, author: int) -> None:
        """`member` follows `author` from now on. Following oneself, or again, changes nothing."""
        if author != member:
            self.followed[member].add(author)

    def unfollow(self, member: int, author: int) -> None:
        """`member` stops following `author`. If they did not follow `author`, nothing changes."""
        self.followed[member].discard(author)

    def feed(self, member: int) -> list[int]:
        """The 10 newest stories by `member` and by those whom `member` follows, newest first."""
        # Each entry is (-time, author, index). `heapq` pops the smallest, which is then the newest.
        heap: list[tuple[int, int, int]] = []
        for author in (member, *self.followed[member]):
            posts = self.posts[author]
            if posts:
                heap.append((-posts[-1].time, author, len(posts) - 1))
        heapq.heapify(heap)

        stories: list[int] = []
        while heap and len(stories) < FEED_SIZE:
            _, author, index = heapq.heappop(heap)
            posts = self.posts[author]
            stories.append(posts[index].story)
            if index > 0:
                heapq.heappush(heap, (-posts[index - 1].time, author, index - 1))
        return stories
