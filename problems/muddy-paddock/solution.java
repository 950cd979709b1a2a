// Dynamic programming on a grid. The cart enters a cell from above, from the left or diagonally,
// so add the cell's effort to the least of those three totals. Two rows are enough.
// O(rows * cols) time; O(cols) space.

class Solution {
    public int solve(int[][] efforts) {
        int cols = efforts[0].length;
        int[] least = efforts[0].clone();
        for (int c = 1; c < cols; c++) least[c] += least[c - 1];
        for (int r = 1; r < efforts.length; r++) {
            int[] above = least;
            least = new int[cols];
            least[0] = efforts[r][0] + above[0];
            for (int c = 1; c < cols; c++) {
                least[c] = efforts[r][c] + Math.min(least[c - 1], Math.min(above[c], above[c - 1]));
            }
        }
        return least[cols - 1];
    }
}
