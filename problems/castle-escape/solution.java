// Breadth-first search over states: a state is the cell, the keys held (a bitmask) and the swims
// left. The same cell is worth a new visit if the keys or the swims differ.
// O(rows * cols * 16 * (swims + 1)) time and space, as four keys make 16 sets.

import java.util.*;

class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private record State(int row, int col, int keys, int left, int moves) {}

    public Integer solve(String[] plan, int swims) {
        int rows = plan.length;
        int cols = plan[0].length();
        boolean[][][][] seen = new boolean[rows][cols][16][swims + 1];
        Queue<State> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            int col = plan[row].indexOf('S');
            if (col >= 0) {
                seen[row][col][0][swims] = true;
                queue.add(new State(row, col, 0, swims, 0));
            }
        }
        while (!queue.isEmpty()) {
            State state = queue.remove();
            for (int[] step : STEPS) {
                int r = state.row() + step[0];
                int c = state.col() + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                char cell = plan[r].charAt(c);
                if (cell == 'X') return state.moves() + 1;
                int keys = state.keys();
                if (cell >= 'a' && cell <= 'd') keys |= 1 << (cell - 'a');
                int left = state.left() - (cell == '~' ? 1 : 0);
                boolean locked = cell >= 'A' && cell <= 'D' && (keys & (1 << (cell - 'A'))) == 0;
                if (cell == '#' || locked || left < 0 || seen[r][c][keys][left]) continue;
                seen[r][c][keys][left] = true;
                queue.add(new State(r, c, keys, left, state.moves() + 1));
            }
        }
        return null;
    }
}
