// Simulation with a deque. A move changes only the two ends of the worm, and a swap only
// changes which end is the head. A grid of flags tells in O(1) whether a cell is covered.
// O(rows * columns + p) time for p presses; O(rows * columns) space.
import java.util.*;

/** What a cell of the screen shows at the start. */
enum Tile {
    EMPTY,
    WALL,
    BERRY,
}

/** `(row, column)`, counted from 0 at the top left. */
record Cell(int row, int column) {}

/** How things stand after the last press. */
record Outcome(int bumps, int length, Cell head, Cell tail) {}

class Solution {
    public Outcome solve(Tile[][] screen, String presses) {
        Deque<Cell> worm = new ArrayDeque<>(List.of(new Cell(0, 1), new Cell(0, 0)));
        boolean[][] covered = new boolean[screen.length][screen[0].length];
        covered[0][0] = covered[0][1] = true;
        boolean headFirst = true;
        int bumps = 0;
        for (char press : presses.toCharArray()) {
            if (press == 'S') {
                headFirst = !headFirst;
                continue;
            }
            Iterator<Cell> fromHead = headFirst ? worm.iterator() : worm.descendingIterator();
            Cell head = fromHead.next();
            Cell neck = fromHead.next();
            Cell tail = headFirst ? worm.getLast() : worm.getFirst();
            Cell target = aim(head, neck, press);
            int r = target.row(), c = target.column();
            boolean inside = r >= 0 && r < screen.length && c >= 0 && c < screen[0].length;
            if (!inside || screen[r][c] == Tile.WALL || (covered[r][c] && !target.equals(tail))) {
                bumps++;
                continue;
            }
            if (screen[r][c] == Tile.BERRY) {
                screen[r][c] = Tile.EMPTY;
            } else {
                // The tail leaves first, because the head may take its cell.
                covered[tail.row()][tail.column()] = false;
                if (headFirst) {
                    worm.removeLast();
                } else {
                    worm.removeFirst();
                }
            }
            covered[r][c] = true;
            if (headFirst) {
                worm.addFirst(target);
            } else {
                worm.addLast(target);
            }
        }
        Cell head = headFirst ? worm.getFirst() : worm.getLast();
        Cell tail = headFirst ? worm.getLast() : worm.getFirst();
        return new Outcome(bumps, worm.size(), head, tail);
    }

    private Cell aim(Cell head, Cell neck, char press) {
        int dr = head.row() - neck.row(), dc = head.column() - neck.column();
        return switch (press) {
            case 'L' -> new Cell(head.row() - dc, head.column() + dr);
            case 'R' -> new Cell(head.row() + dc, head.column() - dr);
            default -> new Cell(head.row() + dr, head.column() + dc);
        };
    }
}
