def solve(tins: "list[int]", wanted: int) -> "int | None":
    low, high = 0, len(tins)
    key = (wanted < tins[0], wanted)
    while low < high:
        middle = (low + high) // 2
        if (tins[middle] < tins[0], tins[middle]) < key:
            low = middle + 1
        else:
            high = middle
    return low if low < len(tins) and tins[low] == wanted else None
