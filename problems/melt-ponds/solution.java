// Flood fill with a stack. Scan in reading order: each wet cell that is not yet seen starts a new
// pond. The fill marks a cell when it pushes it, so it adds each depth once.
// O(rows * cols) time; O(rows * cols) space.
import java.util.*;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[] solve(int[][] depths) {
        boolean[][] seen = new boolean[depths.length][depths[0].length];
        List<Integer> volumes = new ArrayList<>();
        for (int row = 0; row < depths.length; row++) {
            for (int col = 0; col < depths[0].length; col++) {
                if (depths[row][col] > 0 && !seen[row][col]) {
                    volumes.add(fill(depths, seen, row, col));
                }
            }
        }
        return volumes.stream().mapToInt(Integer::intValue).toArray();
    }

    private int fill(int[][] depths, boolean[][] seen, int firstRow, int firstCol) {
        seen[firstRow][firstCol] = true;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {firstRow, firstCol});
        int volume = 0;
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            volume += depths[cell[0]][cell[1]];
            for (int[] step : STEPS) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                boolean inside = r >= 0 && r < depths.length && c >= 0 && c < depths[0].length;
                if (inside && depths[r][c] > 0 && !seen[r][c]) {
                    seen[r][c] = true;
                    stack.push(new int[] {r, c});
                }
            }
        }
        return volume;
    }
}
