// Backtracking with multi-source BFS. There are at most 1,471 sets of doors to shut, so try
// them all, and spread the syrup for each set, one BFS level per minute.
// O(sets * rows * columns) time; O(rows * columns) space.
import java.util.*;

/** What a cell of the warehouse holds. */
enum Tile {
    WALL,
    FLOOR,
    SACK,
    DOOR,
    LEAK,
}

/** The best that can be done. */
record Damage(int spoilt, int doorsShut) {}

class Solution {
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private static final Comparator<Damage> BY_DAMAGE =
            Comparator.comparingInt(Damage::spoilt).thenComparingInt(Damage::doorsShut);

    private record Cell(int row, int column) {}

    private Tile[][] grid;
    private List<Cell> doors;
    private List<Cell> leaks;

    public Damage solve(Tile[][] warehouse, int mostShut, int minutes) {
        grid = warehouse;
        doors = new ArrayList<>();
        leaks = new ArrayList<>();
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                if (grid[r][c] == Tile.DOOR) doors.add(new Cell(r, c));
                if (grid[r][c] == Tile.LEAK) leaks.add(new Cell(r, c));
            }
        }
        return search(0, 0, mostShut, minutes);
    }

    private Damage search(int start, int shut, int mostShut, int minutes) {
        Damage best = new Damage(countSpoilt(minutes), shut);
        if (shut == mostShut) return best;
        for (int i = start; i < doors.size(); i++) {
            Cell door = doors.get(i);
            grid[door.row()][door.column()] = Tile.WALL;
            Damage damage = search(i + 1, shut + 1, mostShut, minutes);
            grid[door.row()][door.column()] = Tile.DOOR;
            if (BY_DAMAGE.compare(damage, best) < 0) best = damage;
        }
        return best;
    }

    private int countSpoilt(int minutes) {
        int rows = grid.length, columns = grid[0].length;
        boolean[][] wet = new boolean[rows][columns];
        for (Cell leak : leaks) wet[leak.row()][leak.column()] = true;
        List<Cell> frontier = leaks;
        int spoilt = 0;
        for (int minute = 0; minute < minutes && !frontier.isEmpty(); minute++) {
            List<Cell> next = new ArrayList<>();
            for (Cell cell : frontier) {
                for (int[] step : STEPS) {
                    int r = cell.row() + step[0], c = cell.column() + step[1];
                    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                    if (wet[r][c] || grid[r][c] == Tile.WALL) continue;
                    wet[r][c] = true;
                    if (grid[r][c] == Tile.SACK) spoilt++;
                    next.add(new Cell(r, c));
                }
            }
            frontier = next;
        }
        return spoilt;
    }
}
