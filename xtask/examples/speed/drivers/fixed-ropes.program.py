import sys


def solve(ropes: "list[tuple[int, int]]") -> "list[tuple[int, int]]":
    stretches: list[tuple[int, int]] = []
    for low, high in sorted(ropes):
        if not stretches or low > stretches[-1][1]:
            stretches.append((low, high))
        elif high > stretches[-1][1]:
            stretches[-1] = (stretches[-1][0], high)
    return stretches


def main() -> None:
    _, *marks = map(int, sys.stdin.buffer.read().split())
    stretches = solve(list(zip(marks[::2], marks[1::2])))
    print(len(stretches))
    print("\n".join([f"{low} {high}" for low, high in stretches]))


main()
