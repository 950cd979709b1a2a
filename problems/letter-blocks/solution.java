// Backtracking from every block. Mark a block while it is on the trail, and free it on the
// way back. After the first step, a trail has at most three ways to go on.
// O(n * 3^k) time for n blocks and k letters; O(n) space.
class Solution {
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int solve(char[][] tray, String word) {
        boolean[][] used = new boolean[tray.length][tray[0].length];
        int total = 0;
        for (int r = 0; r < tray.length; r++) {
            for (int c = 0; c < tray[0].length; c++) {
                total += countTrails(tray, word, used, r, c, 0);
            }
        }
        return total;
    }

    private int countTrails(char[][] tray, String word, boolean[][] used, int r, int c, int i) {
        if (r < 0 || r >= tray.length || c < 0 || c >= tray[0].length || used[r][c]) return 0;
        if (tray[r][c] != '?' && tray[r][c] != word.charAt(i)) return 0;
        if (i == word.length() - 1) return 1;
        used[r][c] = true;
        int trails = 0;
        for (int[] step : STEPS) {
            trails += countTrails(tray, word, used, r + step[0], c + step[1], i + 1);
        }
        used[r][c] = false;
        return trails;
    }
}
