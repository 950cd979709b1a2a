import sys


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


def main() -> None:
    count, _, *numbers = map(int, sys.stdin.buffer.read().split())
    tins = numbers[:count]
    places = [solve(tins, wanted) for wanted in numbers[count:]]
    print("\n".join(["none" if place is None else str(place + 1) for place in places]))


main()
