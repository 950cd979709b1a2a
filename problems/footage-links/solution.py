"""A stack of names. Going down pushes a name, and `..` undoes the latest step down that still
stands. A link that does not start at the top just carries on from the folder's path.

O(n) time and memory, for n characters.
"""


def solve(folder: str, link: str) -> str:
    """Returns the tidy path of the place to which the link leads."""
    path = link if link.startswith("/") else f"{folder}/{link}"
    names: list[str] = []
    for part in path.split("/"):
        if part == "..":
            if names:
                names.pop()
        elif part not in ("", "."):
            names.append(part)
    return "/" + "/".join(names)
