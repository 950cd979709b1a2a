// Multi-source breadth-first search: start with every lifeboat in the queue, so that each cell is
// reached first by its nearest boat. Water that is never reached is cut off.
// O(rows * cols) time; O(rows * cols) space.

import java.util.*;

/** What a cell of the chart shows. */
enum Tile {
    LAND,
    WATER,
    /** Water with a lifeboat on it. */
    LIFEBOAT,
}

/**
 * How well the lifeboats serve the chart.
 *
 * @param longestWait The longest wait of any water cell that a lifeboat can reach.
 * @param cutOff The number of water cells that no lifeboat can reach.
 */
record Cover(int longestWait, int cutOff) {}

class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private record Cell(int row, int col, int minutes) {}

    public Cover solve(Tile[][] chart) {
        int rows = chart.length;
        int cols = chart[0].length;
        boolean[][] seen = new boolean[rows][cols];
        Queue<Cell> queue = new ArrayDeque<>();
        int unreached = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (chart[row][col] == Tile.LIFEBOAT) queue.add(new Cell(row, col, 0));
                if (chart[row][col] == Tile.WATER) unreached++;
            }
        }
        int longest = 0;
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            longest = Math.max(longest, cell.minutes());
            for (int[] step : STEPS) {
                int r = cell.row() + step[0];
                int c = cell.col() + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (chart[r][c] != Tile.WATER || seen[r][c]) continue;
                seen[r][c] = true;
                unreached--;
                queue.add(new Cell(r, c, cell.minutes() + 1));
            }
        }
        return new Cover(longest, unreached);
    }
}
