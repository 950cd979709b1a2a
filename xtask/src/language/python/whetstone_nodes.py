"""Reads and writes linked lists, trees, and nodes that may point anywhere."""

from itertools import chain, islice

from whetstone_wire import BadResult, Int, List, SignatureMismatch, Type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    Words = Iterator[int]

MOST_TREE_NODES = 5_000_000
NODE_VALUE = Int(-(2**31), 2**31 - 1)
# Every node that `Linked` has read.
GIVEN: "list[Any]" = []


class Nodes(Type):
    def __init__(self, kind: "Any") -> None:
        self.kind = kind

    def make(self, values: "Sequence[int]") -> "list[Any]":
        try:
            return list(map(self.kind, values))
        except TypeError:
            raise SignatureMismatch(f"`{self.name}(val)` has to make a node") from None

    def checked(self, values: "list[Any]") -> "list[int]":
        words: list[int] = []
        try:
            NODE_VALUE.write_all(values, words)
        except BadResult as error:
            raise BadResult(f"a node whose `val` is {error}") from None
        return words


class LinkedList(Nodes):
    name = "ListNode"

    def read(self, words: "Words") -> "Any":
        head = None
        for node in reversed(self.make(List(NODE_VALUE).read(words))):
            node.next = head
            head = node
        return head

    def write(self, value: "Any", out: "list[int]") -> None:
        values: list[Any] = []
        # Brent's cycle detection: a cycle returns to a landmark that moves ever less often.
        node, landmark = value, None
        try:
            while node is not None:
                landmark = node
                for _ in range(len(values) + 1):
                    values.append(node.val)
                    node = node.next
                    if node is None:
                        break
                    if node is landmark:
                        raise BadResult("a list with a cycle")
        except AttributeError:
            start = "" if node is value else "a list that leads to "
            raise BadResult(f"{start}{self.wrong_type(node)}") from None
        out.append(len(values))
        out.extend(self.checked(values))


class Tree(Nodes):
    name = "TreeNode"

    def read(self, words: "Words") -> "Any":
        count = next(words)
        pairs = list(islice(words, 2 * count))
        nodes = self.make(pairs[::2])
        unplaced = iter(nodes)
        root = next(unplaced, None)
        for node, children in zip(nodes, pairs[1::2]):
            node.left = next(unplaced) if children & 1 else None
            node.right = next(unplaced) if children & 2 else None
        return root

    def write(self, value: "Any", out: "list[int]") -> None:
        nodes = [] if value is None else [value]
        seen, is_finite = set(), False
        values, children = [], []
        # The list grows as it is walked, level by level.
        for node in nodes:
            if id(node) in seen and not is_finite:
                self.require_finite(value)
                is_finite = True
            seen.add(id(node))
            try:
                values.append(node.val)
                left, right = node.left, node.right
            except AttributeError:
                start = "" if node is value else "a tree that holds "
                raise BadResult(f"{start}{self.wrong_type(node)}") from None
            if left is not None:
                nodes.append(left)
            if right is not None:
                nodes.append(right)
            children.append((left is not None) + 2 * (right is not None))
        out.append(len(values))
        out.extend(chain.from_iterable(zip(self.checked(values), children)))

    def require_finite(self, root: "Any") -> None:
        """Brent's cycle detection on each path: `mark` is its node at the last power of two."""
        steps: list[tuple[Any, Any, int]] = [(root, None, 1)]
        for _ in range(MOST_TREE_NODES):
            node, mark, depth = steps.pop()
            if node is mark:
                raise BadResult("a tree with a cycle")
            if depth & (depth - 1) == 0:
                mark = node
            for child in getattr(node, "left", None), getattr(node, "right", None):
                if child is not None:
                    steps.append((child, mark, depth + 1))
            if not steps:
                return
        raise BadResult(f"a tree of over {MOST_TREE_NODES:,} nodes")


class Linked(Nodes):
    """Nodes whose `fields` point anywhere. With `is_list`, the one field holds a list."""

    def __init__(self, name: str, kind: "Any", fields: "list[str]", is_list: bool) -> None:
        self.name = name
        self.kind = kind
        self.fields = fields
        self.is_list = is_list
        self.written: list[Any] = []

    def read(self, words: "Words") -> "Any":
        nodes = self.make(List(NODE_VALUE).read(words))
        node_of = [None, *nodes].__getitem__
        for node in nodes:
            targets = list(map(node_of, islice(words, next(words))))
            links: list[Any] = [targets] if self.is_list else targets
            for field, link in zip(self.fields, links):
                setattr(node, field, link)
        GIVEN.extend(nodes)
        return nodes[0] if nodes else None

    def write(self, value: "Any", out: "list[int]") -> None:
        nodes = self.written = [] if value is None else [value]
        numbers = {id(value): 1, id(None): 0}
        values, links = [], []
        # The list grows as it is walked, breadth-first.
        for node in nodes:
            try:
                values.append(node.val)
                targets = [getattr(node, field) for field in self.fields]
            except AttributeError:
                start = "" if node is value else "a node that leads to "
                raise BadResult(f"{start}{self.wrong_type(node)}") from None
            if self.is_list:
                targets = targets[0]
                if not isinstance(targets, (list, tuple)):
                    raise BadResult(f"a node whose `{self.fields[0]}` is not a list")
            links.append(len(targets))
            for target in targets:
                if id(target) not in numbers:
                    nodes.append(target)
                    numbers[id(target)] = len(nodes)
                links.append(numbers[id(target)])
        out.append(len(values))
        out.extend(self.checked(values))
        out.extend(links)


class OfOneOrigin(Type):
    """A copy, whose nodes all have to be new, or its original, which may have no new node."""

    def __init__(self, nodes: Linked, are_new: bool) -> None:
        self.nodes = nodes
        self.are_new = are_new

    def read(self, words: "Words") -> "Any":
        return self.nodes.read(words)

    def write(self, value: "Any", out: "list[int]") -> None:
        self.nodes.write(value, out)
        what = "nodes that lead to a new node"
        if self.are_new:
            what = "a copy that shares a node with its input"
        given = set(map(id, GIVEN))
        for node in self.nodes.written:
            if (id(node) in given) == self.are_new:
                raise BadResult(f"{what}: the one with the value {node.val}")
